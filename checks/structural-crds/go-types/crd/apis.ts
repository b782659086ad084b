// Which types get a CRD.
import { groupBy } from '../../../core/collections.ts';
import { stringAt } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { hasApiMarkers } from '../../../input/file-kinds.ts';
import { mayHoldApiTypes } from '../../../platform/go/api-types.ts';
import { annotatedVersion } from '../generator/settings.ts';
import { DEFAULT_GENERATOR } from '../generator/versions.ts';
import { definitionOf } from '../markers/definitions.ts';
import { type Marker, markerNamed, parseMarkers, valueIn } from '../markers/marker.ts';
import type { Named } from '../schema/names.ts';
import type { GoType } from '../source/declarations.ts';
import { type GoPackage, type GoPackages, isKind } from '../source/packages.ts';

export interface ApiPackage {
  goPackage: GoPackage;
  /** Undefined if the file with `+groupName` is not among the inputs. */
  group: Marker | undefined;
  version: string;
  versionMarker: Marker | undefined;
  /** OpenShift's fork generates it, for each feature set, and merges hand-written parts in. */
  isOpenShift: boolean;
  kinds: GoType[];
}

export interface ApiVersion extends Named {
  api: ApiPackage;
}

/** What becomes one CRD: the versions of a kind or, where the inputs have no kind for it, a lone struct. */
export interface ApiKind {
  name: string;
  isLoneStruct: boolean;
  versions: [ApiVersion, ...ApiVersion[]];
}

export function groupOf({ group }: ApiPackage): string | undefined {
  return stringAt(valueIn(group));
}

/** Finds the CRDs of a kind. Without a group, the kind's name has to do. */
export function crdFinder(crds: Manifest[]): (group: string | undefined, kind: string) => Manifest[] {
  const byKind = groupBy(crds, ({ value }) => stringAt(value, 'spec', 'names', 'kind'));
  return (group, kind) => {
    const byGroup = groupBy(byKind.get(kind) ?? [], ({ value }) => stringAt(value, 'spec', 'group'));
    return (group === undefined && byGroup.size === 1 ? [...byGroup.values()][0] : byGroup.get(group)) ?? [];
  };
}

/** Types found in a folder may be internal, or an API server's own. They count only beside a sign of controller-gen. */
function apiOf(goPackage: GoPackage, crdsOf: ReturnType<typeof crdFinder>): ApiPackage | undefined {
  const { codes } = goPackage;
  const lines = goPackage.files().flatMap(({ packageMarkers }) => packageMarkers);
  const markers = parseMarkers(lines, 'package', DEFAULT_GENERATOR).flatMap((marker) =>
    'fault' in marker ? [] : marker,
  );
  if (markerNamed(markers, 'kubebuilder:skip')) return undefined;
  const [group, versionMarker] = [markerNamed(markers, 'groupName'), markerNamed(markers, 'versionName')];
  const isOpenShift = codes.some(({ text }) =>
    /\/\/ ?\+openshift:(?:enable:Feature|validation:Feature|file-pattern|featuregated)/.test(text),
  );
  const hasMarkers = codes.some(({ text }) => hasApiMarkers(text));
  const isGenerated = ({ name, fields, markers: own, at }: GoType): boolean => {
    if (!at.source.discovered || crdsOf(stringAt(valueIn(group)), name).some(annotatedVersion)) return true;
    if (isOpenShift) return own.some(({ text }) => text.startsWith('+kubebuilder:resource'));
    return hasMarkers && fields.some(({ json }) => json);
  };
  const all = goPackage.files().flatMap(({ types }) => types.filter(isKind));
  const kinds = all.filter((kind) => goPackage.types().get(kind.name) === kind && isGenerated(kind));
  const isGiven = codes.some(({ span }) => !span.source.discovered);
  if (kinds.length === 0 && (all.length > 0 || !(hasMarkers || isGiven))) return undefined;
  return {
    goPackage,
    group,
    version: stringAt(valueIn(versionMarker)) ?? goPackage.name ?? 'v1',
    versionMarker,
    isOpenShift,
    kinds,
  };
}

export function apisIn(packages: GoPackages, crdsOf: ReturnType<typeof crdFinder>): ApiPackage[] {
  return packages.all
    .filter(({ codes }) => codes.some(({ text }) => mayHoldApiTypes(text)))
    .flatMap((each) => apiOf(each, crdsOf) ?? []);
}

function parentFolder({ goPackage }: ApiVersion): string {
  return goPackage.folder.replace(/[^/]*\/$/, '');
}

/** A repository may hold a version twice, as in an example. Each copy is then a CRD of its own. */
function apart(versions: ApiVersion[], keys: ((version: ApiVersion) => unknown)[]): ApiVersion[][] {
  const [key, ...finer] = keys;
  if (!key || new Set(versions.map(({ api }) => api.version)).size === versions.length) return [versions];
  return [...groupBy(versions, key).values()].flatMap((some) => apart(some, finer));
}

export function kindsIn(apis: ApiPackage[]): ApiKind[] {
  const versions = apis.flatMap((api) => api.kinds.map((type) => ({ api, type, goPackage: api.goPackage })));
  const byKind = groupBy(
    versions,
    (version) => `${groupOf(version.api) ?? parentFolder(version)} ${version.type.name}`,
  );
  return [...byKind.values()]
    .flatMap((all) => apart(all, [parentFolder, ({ type }) => type]))
    .map((some) => some.toSorted((a, b) => (a.api.version < b.api.version ? -1 : 1)))
    .flatMap(([first, ...others]): ApiKind[] =>
      first ? [{ name: first.type.name, isLoneStruct: false, versions: [first, ...others] }] : [],
    );
}

/** A walk also finds configuration files' types, and others that no CRD will use. */
function isMeantForCrd({ at, markers, fields }: GoType, hasKinds: boolean): boolean {
  if (!at.source.discovered) return true;
  const lines = [...markers, ...fields.flatMap((field) => field.markers)];
  const isConfiguration = fields.some(({ type }) => type.text.endsWith('.TypeMeta'));
  return !hasKinds && !isConfiguration && lines.some(({ text }) => definitionOf(text)?.keyword);
}

/** In a package without a kind, the outermost structs with JSON tags. `used` are the types that some kind reaches. */
export function loneStructsIn(api: ApiPackage, used: ReadonlySet<GoType>): ApiKind[] {
  const { goPackage, kinds } = api;
  const types = [...goPackage.types().values()].reverse();
  if (kinds.length > 0 || types.some((type) => used.has(type))) return [];
  const structs = types.filter((type) => type.fields.some(({ json }) => json) && isMeantForCrd(type, used.size > 0));
  const namesIn = ({ name, type }: GoType): string[] =>
    type
      .find('TypeName')
      .flatMap(({ text, parent }) => (text === name || parent?.kind === 'QualifiedType' ? [] : text));
  const inner = new Set(structs.flatMap(namesIn));
  return structs
    .filter(({ name }) => !inner.has(name))
    .map((type) => ({ name: type.name, isLoneStruct: true, versions: [{ api, type, goPackage }] }));
}
