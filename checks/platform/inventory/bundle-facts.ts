// What a bundle says about itself.
import { type JsonObject, listAt, type Path, stringAt, valueAt } from '../../core/json.ts';
import { type Span, textOf } from '../../core/source.ts';
import type { Document } from '../../core/workspace.ts';
import { kubeMinor, parseMinKube } from '../olm/min-kube.ts';
import { type Comparison, parseRange, parseSemver, type Semver } from '../olm/semver.ts';
import { admits, parseLabel, VERSIONS_LABEL } from '../olm/versions-label.ts';
import { compareMinors, RELEASES, type Release } from '../releases/releases.ts';
import type { MetadataKind } from './bundle-parts.ts';
import type { Bundle } from './bundles.ts';

export const MIN_KUBE_PATH = ['spec', 'minKubeVersion'];
const BUNDLE_KEY = 'operators.operatorframework.io.bundle';
const NAME_AND_VERSION = /^(.+?)[.-]v?(\d+\.\d+\.\d+.*)$/;

export function metadataFile({ parts }: Pick<Bundle, 'parts'>, kind: MetadataKind): Document<JsonObject> | undefined {
  return parts.flatMap((part) => (part.kind === kind ? [part.document] : []))[0];
}

/** A paste is often just the label's own line, without `annotations:` above it. */
export function labelPathIn({ value }: Document): Path {
  return valueAt(value, 'annotations') === undefined ? [VERSIONS_LABEL] : ['annotations', VERSIONS_LABEL];
}

export interface Admission {
  /** The releases that neither limit rules out, oldest first. */
  releases: Release[];
  /** Each is absent unless it is given and valid. `at` is its value. */
  minKubeVersion?: { text: string; at: Span };
  label?: { text: string; at: Span };
}

function stringIn(document: Document, path: Path): Admission['label'] {
  const text = stringAt(document.value, ...path);
  return text === undefined ? undefined : { text, at: document.valueSpan(path) };
}

function writtenLabel(bundle: Bundle): Admission['label'] {
  const file = metadataFile(bundle, 'annotations');
  const [at] = bundle.parts.flatMap((part) => (part.kind === 'dockerfile' && part.dockerfile.label) || []);
  return (file && stringIn(file, labelPathIn(file))) ?? (at && { text: textOf(at), at });
}

/** The releases that a bundle claims to run on, by `minKubeVersion` and the versions label. */
export function admissionOf(bundle: Bundle): Admission {
  const minKubeVersion = stringIn(bundle.csv, MIN_KUBE_PATH);
  const floor = minKubeVersion && parseMinKube(minKubeVersion.text);
  const label = writtenLabel(bundle);
  const range = label && parseLabel(label.text);
  const releases = RELEASES.filter(
    ({ openshift, kubernetes }) =>
      (!floor || compareMinors(kubernetes, kubeMinor(floor)) >= 0) && (!range || admits(range, openshift)),
  );
  return { releases, minKubeVersion: floor && minKubeVersion, label: range && label };
}

/** A bundle's place among the versions of its package. */
export interface CatalogEntry {
  name: string;
  /** From `annotations.yaml`. */
  packageName?: string;
  /** The name without its version, which stands in for the package. */
  stem: string;
  version?: Semver;
  channels: string[];
  /** Several only where it is published in several catalogs. */
  replaces: string[];
  skips: string[];
  skipRange: Comparison[][];
}

/** `widget.v1.2.0` as `widget` and its version. */
export function splitCsvName(name: string): { stem: string; version?: Semver } {
  const [, stem = name, version = ''] = NAME_AND_VERSION.exec(name.slice(0, 300)) ?? [];
  return { stem, version: parseSemver(version) };
}

export function catalogEntryOf(bundle: Bundle): CatalogEntry {
  const { ref, value } = bundle.csv;
  const annotation = (key: string): string | undefined =>
    stringAt(metadataFile(bundle, 'annotations')?.value, 'annotations', `${BUNDLE_KEY}.${key}.v1`);
  const { stem, version } = splitCsvName(ref.name);
  return {
    name: ref.name,
    packageName: annotation('package'),
    stem,
    version: parseSemver(stringAt(value, 'spec', 'version')?.replace(/^v/, '') ?? '') ?? version,
    channels: annotation('channels')?.match(/[^\s,]+/g) ?? [],
    replaces: [stringAt(value, 'spec', 'replaces') ?? ''].filter(Boolean),
    skips: listAt(value, 'spec', 'skips').filter((name) => typeof name === 'string'),
    skipRange: parseRange(stringAt(value, 'metadata', 'annotations', 'olm.skipRange') ?? ''),
  };
}
