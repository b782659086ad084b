// One package of a file-based catalog, as its documents give it.
import type { Entry } from '../olm/channel.ts';
import { parseSemver, type Semver } from '../olm/semver.ts';
import { type Field, fieldOf, itemsOf, schemaOf, textIn } from './catalog-fields.ts';

export interface ChannelEntry extends Entry {
  /** Its list item, or in a semver template that of its image. It may lie in a `release-config.yaml`. */
  field: Field;
}

export interface Channel {
  name: string;
  field: Field;
  entries: ChannelEntry[];
}

/** An `olm.bundle`. A template gives only the image. */
export interface ListedBundle {
  name: string;
  image: string;
  version?: Semver;
  field: Field;
}

export interface Catalog {
  packageName: string;
  form: 'catalog' | 'basic-template' | 'semver-template';
  /** The OpenShift releases that its path or `ci.yaml` names. */
  releases: string[];
  /** Its `olm.package` or template, or else its first document. */
  field: Field;
  /** Every `olm.package` of that name. None in an excerpt. */
  packages: Field[];
  defaultChannel: string;
  channels: Channel[];
  bundles: ListedBundle[];
  deprecations: Field[];
  /** Its file has an `olm.package`, so what it lacks is missing and was not just left out of a paste. */
  isWhole: boolean;
  /** A template that the `catalog_mapping` of `ci.yaml` leaves out. */
  isUnused?: boolean;
  /** Why a semver template's channels could not be worked out. */
  unexpanded?: 'unknown-version' | 'too-many-edges';
}

export const PACKAGE_SCHEMAS = ['olm.package', 'olm.channel', 'olm.bundle', 'olm.deprecations'];

export function packageNameOf(blob: Field): string {
  return textIn(blob, schemaOf(blob) === 'olm.package' ? 'name' : 'package');
}

/** The `value` of each property of that type. */
export function propertiesOf(bundle: Field, type: string): Field[] {
  return itemsOf(bundle, 'properties').flatMap((each) => (textIn(each, 'type') === type ? fieldOf(each, 'value') : []));
}

export function readEntry(field: Field, name = textIn(field, 'name')): ChannelEntry {
  return {
    name,
    field,
    replaces: textIn(field, 'replaces') || undefined,
    skips: itemsOf(field, 'skips').map(({ value }) => (typeof value === 'string' ? value : '')),
    skipRange: textIn(field, 'skipRange') || undefined,
  };
}

function readChannel(field: Field): Channel {
  return { name: textIn(field, 'name'), field, entries: itemsOf(field, 'entries').map((entry) => readEntry(entry)) };
}

function readBundle(field: Field): ListedBundle {
  const [property] = propertiesOf(field, 'olm.package');
  const version = property && parseSemver(textIn(property, 'version'));
  return { name: textIn(field, 'name'), image: textIn(field, 'image'), version, field };
}

/** `blobs` are the documents of one package, and there is at least one. */
export function readCatalog(packageName: string, blobs: Field[], isWhole: boolean): Omit<Catalog, 'form' | 'releases'> {
  const ofSchema = (schema: string): Field[] => blobs.filter((blob) => schemaOf(blob) === schema);
  const packages = ofSchema('olm.package');
  return {
    packageName,
    field: (packages[0] ?? blobs[0]) as Field,
    packages,
    defaultChannel: packages[0] ? textIn(packages[0], 'defaultChannel') : '',
    channels: ofSchema('olm.channel').map(readChannel),
    bundles: ofSchema('olm.bundle').map(readBundle),
    deprecations: ofSchema('olm.deprecations'),
    isWhole,
  };
}

/** The names that `olm.deprecations` lists under a schema. For `olm.package` the name is empty. */
export function deprecatedIn({ deprecations }: Catalog, schema: string): Set<string> {
  const references = deprecations.flatMap((blob) => itemsOf(blob, 'entries')).map((each) => fieldOf(each, 'reference'));
  return new Set(references.flatMap((each) => (textIn(each, 'schema') === schema ? textIn(each, 'name') : [])));
}
