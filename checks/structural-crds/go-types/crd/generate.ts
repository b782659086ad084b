// One run of controller-gen for one kind.
import { isObject, type JsonObject, listAt, objectAt, stringAt } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { annotatedVersion, isGeneratorOutput } from '../generator/settings.ts';
import type { Generator } from '../generator/versions.ts';
import { type Marker, markerNamed } from '../markers/marker.ts';
import type { SchemaBuilder } from '../schema/builder.ts';
import type { Failure } from '../schema/failures.ts';
import { Flattener } from '../schema/flatten.ts';
import type { Named } from '../schema/names.ts';
import { type Keyword, newNode, type SchemaNode } from '../schema/node.ts';
import { type ApiKind, type ApiVersion, groupOf } from './apis.ts';
import { DefinitionWriter, type VersionParts } from './definition.ts';
import { type Difference, differencesBetween } from './differences.ts';
import { GoManifest } from './manifest.ts';
import { Origins } from './origins.ts';
import { type Borrowed, SchemaWriter } from './schema-json.ts';
import { mentionsAny, type Withheld, withhold } from './withhold.ts';

/** It stands in where the inputs do not name the API group. */
const PLACEHOLDER_GROUP = 'example.com';

/** A catalog may hold a CRD's whole history. */
const MOST_COMPARED = 8;

export interface LostEnum {
  lost: Keyword;
  winner: Keyword;
}

export interface GeneratedCrd {
  kind: ApiKind;
  generator: Generator;
  builder: SchemaBuilder;
  /** What the generator writes, even if it fails. An opaque part keeps any field. */
  value: JsonObject;
  /** What is judged: `value` without what depends on an opaque part. */
  manifest: GoManifest;
  withheld: Withheld;
  /** By its node in `value`. */
  borrowed: ReadonlyMap<JsonObject, Borrowed>;
  /** About how much larger than `value` its imported types make the real CRD. */
  missingBytes: number;
  hasGroup: boolean;
  /** The types that it is made from. */
  types: Named[];
  failures: Failure[];
  lostEnums: LostEnum[];
  /** The first marker that depends on a feature gate. */
  gated: Marker | undefined;
  /** The CRDs among the inputs that are made from these types. */
  copies: Manifest[];
  /** The copy that ships differs, and lacks the generator's annotation: it is patched, or kept by hand. */
  patched: Manifest | undefined;
  /** The copy that is nearest to `value`, if the generator wrote it. */
  committed: { manifest: Manifest; differences: Difference[] } | undefined;
}

export interface Setting {
  builder: SchemaBuilder;
  /** The CRDs of this kind beside the Go, the generator's own output first. */
  copies: Manifest[];
  /** Where imported parts come from if there is no copy. */
  fallback: Manifest | undefined;
  /** For a kind whose Go and CRDs name no group. */
  likelyGroup: string | undefined;
  /** Whether a version that a committed CRD has, and the Go lacks, is gone. Otherwise its Go was not given. */
  isRemoved(version: string): boolean;
}

interface Version {
  source: ApiVersion;
  markers: Marker[];
  root: SchemaNode;
}

function typesBelow(roots: Named[], builder: SchemaBuilder): Named[] {
  const found = new Map(roots.map((named) => [named.type, named]));
  for (const named of found.values()) for (const used of builder.build(named).uses) found.set(used.type, used);
  return [...found.values()];
}

/** A lone struct is judged as the `spec` of a resource. A kind's `metadata` is always a bare object. */
function rootOf(flat: SchemaNode, { isLoneStruct }: ApiKind): SchemaNode {
  if (isLoneStruct) return { ...newNode(flat.at, { type: 'object' }), properties: new Map([['spec', flat]]) };
  const metadata = flat.properties.get('metadata');
  return metadata
    ? { ...flat, properties: new Map(flat.properties).set('metadata', newNode(metadata.at, { type: 'object' })) }
    : flat;
}

interface Output {
  definition: DefinitionWriter;
  schemas: SchemaWriter;
  from: Manifest | undefined;
}

function write(
  kind: ApiKind,
  versions: Version[],
  from: Manifest | undefined,
  { builder, isRemoved, likelyGroup }: Setting,
): Output {
  const schemas = new SchemaWriter(builder.generator);
  const theirs = new Map(
    listAt(from?.value, 'spec', 'versions')
      .filter(isObject)
      .map((each) => [stringAt(each, 'name') ?? '', each]),
  );
  const parts = versions.map(({ source, markers, root }): VersionParts => {
    const { version: name } = source.api;
    return {
      name,
      source,
      markers,
      value: schemas.write(root, objectAt(theirs.get(name), 'schema', 'openAPIV3Schema')),
    };
  });
  const inGo = new Set(kind.versions.map(({ api }) => api.version));
  for (const [name, value] of theirs) if (!inGo.has(name) && !isRemoved(name)) parts.push({ name, markers: [], value });
  parts.sort((a, b) => (a.name < b.name ? -1 : 1));
  const group =
    groupOf(kind.versions[0].api) ?? stringAt(from?.value, 'spec', 'group') ?? likelyGroup ?? PLACEHOLDER_GROUP;
  const definition = new DefinitionWriter(kind, group, parts, builder.generator);
  if (from && parts.some(({ source }) => !source)) definition.takeNamesFrom(from.value);
  return { definition, schemas, from };
}

function judgedPart(value: JsonObject, { opaque }: SchemaWriter, withheld: Withheld): JsonObject {
  if (opaque.size === 0) return value;
  const versions = listAt(value, 'spec', 'versions').map((version, index) => {
    const root = objectAt(version, 'schema', 'openAPIV3Schema');
    if (!root || !isObject(version)) return version;
    const { schema, names } = withhold(
      root,
      ['spec', 'versions', index, 'schema', 'openAPIV3Schema'],
      opaque,
      withheld,
    );
    const selectableFields = listAt(version, 'selectableFields').filter(
      (field) => !mentionsAny(stringAt(field, 'jsonPath') ?? '', names),
    );
    return { ...version, schema: { openAPIV3Schema: schema }, ...(version.selectableFields && { selectableFields }) };
  });
  return { ...value, spec: { ...objectAt(value, 'spec'), versions } };
}

function closestOutput(kind: ApiKind, versions: Version[], setting: Setting): Output & Pick<GeneratedCrd, 'committed'> {
  const [{ api }] = kind.versions;
  const generated = api.isOpenShift ? [] : setting.copies.filter(annotatedVersion);
  let best: ReturnType<typeof closestOutput> | undefined;
  for (const manifest of generated.slice(0, MOST_COMPARED)) {
    const output = write(kind, versions, manifest, setting);
    // The file that names the group is also the one that may make all fields optional.
    const differences = differencesBetween(output.definition.value, manifest.value, output.schemas.retyped).filter(
      ({ path }) => api.group || path.at(-1) !== 'required',
    );
    if (differences.length < (best?.committed?.differences.length ?? Number.POSITIVE_INFINITY))
      best = { ...output, committed: { manifest, differences } };
    if (differences.length === 0 || isGeneratorOutput(manifest)) break;
  }
  return best ?? { ...write(kind, versions, setting.copies[0] ?? setting.fallback, setting), committed: undefined };
}

/** Undefined if every version is skipped. Throws `LimitExceeded` past a limit. */
export function generate(kind: ApiKind, setting: Setting): GeneratedCrd | undefined {
  const { builder, copies } = setting;
  const { generator } = builder;
  const failures: Failure[] = [];
  const lostEnums: LostEnum[] = [];
  const flattener = new Flattener(generator, {
    fail: (failure) => failures.push(failure),
    loseEnum: (lost, winner) => lostEnums.push({ lost, winner }),
  });
  const versions = kind.versions
    .map((source): Version => {
      const markers = kind.isLoneStruct ? [] : builder.markersOf(source.goPackage).on(source.type);
      return { source, markers, root: rootOf(flattener.flatten(builder.build(source).node), kind) };
    })
    .filter(({ markers }) => !markerNamed(markers, 'kubebuilder:skipversion'));
  const stored = versions.find(({ markers }) => markerNamed(markers, 'kubebuilder:storageversion')) ?? versions.at(-1);
  if (!stored) return undefined;
  const types = typesBelow(kind.versions, builder);
  const { definition, schemas, from, committed } = closestOutput(kind, versions, setting);
  const withheld: Withheld = { gaps: [], values: [] };
  const { at, node } = stored.source.type;
  const origins = new Origins(
    at,
    definition.written,
    new Map(versions.map(({ source, root }) => [source.api.version, root])),
  );
  // A copy that is in step also has the true descriptions, and is then judged once for both.
  const isInStep = committed?.differences.length === 0 && definition.hasVersionsOf(committed.manifest.value);
  const judged = isInStep ? committed.manifest.value : judgedPart(definition.value, schemas, withheld);
  const isPatched =
    !committed &&
    !stored.source.api.isOpenShift &&
    copies.every(({ value }) => differencesBetween(definition.value, value).length > 0);
  const markers = types.flatMap(({ type, goPackage }) =>
    [type, ...type.fields].flatMap((each) => builder.markersOf(goPackage).on(each)),
  );
  return {
    kind,
    generator,
    builder,
    value: definition.value,
    manifest: new GoManifest(judged, node, origins, generator),
    withheld,
    borrowed: schemas.borrowed,
    missingBytes: schemas.missingBytes,
    hasGroup: kind.versions[0].api.group !== undefined || from !== undefined,
    types,
    failures: [
      ...[...new Set(types.map(({ goPackage }) => goPackage))].flatMap(
        (goPackage) => builder.markersOf(goPackage).failures,
      ),
      ...types.flatMap((named) => builder.build(named).failures),
      ...failures,
      ...definition.failures,
    ],
    lostEnums,
    gated: markers.find(({ definition: { isGated } }) => isGated),
    copies,
    patched: isPatched ? copies[0] : undefined,
    committed,
  };
}
