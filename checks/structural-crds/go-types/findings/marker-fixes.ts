// Fixes for the CRD rules' findings that only make sense in Go.
import { listAt, type Path, stringAt, valueAt } from '../../../core/json.ts';
import { likelyName } from '../../../core/likely-name.ts';
import { textOf } from '../../../core/source.ts';
import type { Fix } from '../../../core/types.ts';
import { code } from '../../../core/wording.ts';
import { fixFrom, replaceSpan } from '../../../input/edits.ts';
import type { GeneratedCrd } from '../crd/generate.ts';
import { has } from '../generator/versions.ts';
import { EMBEDDED, LIST_KEYS, LIST_TYPE, VALIDATION } from '../markers/definitions.ts';
import { addMarkers, removeMarker } from '../markers/edits.ts';
import { printValue } from '../markers/values.ts';
import { type SchemaNode, typeOf } from '../schema/node.ts';
import { REQUIRED } from '../schema/presence.ts';
import { schemalessFix } from './failures.ts';

/** A bare `1.2` or `true` is no string, and an enum's values keep their case. */
function defaultFixes({ manifest }: GeneratedCrd, path: Path): Fix[] {
  const { node, argument, rest } = manifest.originOf(path);
  if (!node || !argument || rest.length !== 1 || typeOf(node) !== 'string' || typeof argument.value === 'object')
    return [];
  const written = typeof argument.value === 'string' ? argument.value : textOf(argument.at).trim();
  const allowed = node.keywords.get('enum')?.value;
  const meant = allowed
    ? likelyName(
        written,
        listAt(allowed).filter((value) => typeof value === 'string'),
      )
    : written;
  if (meant === undefined || meant === argument.value) return [];
  return fixFrom(`Write ${code(printValue(meant))}`, false, manifest.edit({ type: 'set', path, value: meant }));
}

/** A required `name` is the usual key. */
function keyByName(list: SchemaNode | undefined): Fix[] {
  const site = list?.sites.find(({ type, isForItems }) => type === 'array' && !isForItems);
  const key = list?.items?.required.includes('name') ? list.items.properties.get('name') : undefined;
  const listType = list?.keywords.get(LIST_TYPE)?.value;
  if (!site || !key || typeOf(key) !== 'string' || (listType ?? 'map') !== 'map' || list?.keywords.has(LIST_KEYS))
    return [];
  const markers = [...(listType ? [] : ['+listType=map']), '+listMapKey=name'];
  return fixFrom('Key the list by `name`', false, addMarkers(site.declaration.node, ...markers));
}

/** The key of a map list must be required, or have a default. */
function listKeyFixes({ manifest, generator }: GeneratedCrd, path: Path): Fix[] {
  const { node, rest } = manifest.originOf(path);
  if (rest[0] === LIST_KEYS) return keyByName(node);
  const field = node?.field;
  const own = path.slice(0, path.length - rest.length);
  const isKey = listAt(manifest.value, ...own.slice(0, -3), LIST_KEYS).includes(own.at(-1) ?? '');
  const isRequired = listAt(manifest.value, ...own.slice(0, -2), 'required').includes(own.at(-1) ?? '');
  if (!field?.tag || !isKey || isRequired || valueAt(manifest.value, ...own, 'default') !== undefined) return [];
  const optional = field.markers.filter(({ text }) =>
    /^\+(?:(?:k8s:)?optional|kubebuilder:validation:Optional)$/.test(text),
  );
  const offset = has(generator, 'requiredWins') ? -1 : field.tag.text.indexOf(',omitempty');
  const start = field.tag.start + offset;
  return fixFrom(
    `Make ${code(field.name)} required`,
    false,
    ...optional.map(removeMarker),
    addMarkers(field.node, `+${REQUIRED}`),
    offset < 0 ? [] : replaceSpan(field.tag.source.span(start, start + ',omitempty'.length), ''),
  );
}

/** The generator leaves a type out where types refer to themselves. No `Type` marker helps there. */
function typeFixes(crd: GeneratedCrd, path: Path, others: Fix[]): Fix[] {
  const { field, node } = crd.manifest.originOf(path);
  if (node?.keywords.has(EMBEDDED)) return embeddedFixes(crd, path);
  const isSchemaless = field?.markers.some(({ text }) => text === `+${VALIDATION}Schemaless`);
  return isSchemaless ? others : schemalessFix(field, crd);
}

function embeddedFixes({ manifest }: GeneratedCrd, path: Path): Fix[] {
  const { node, rest } = manifest.originOf(path);
  if (!node || typeOf(node) !== '') return [];
  const edits = manifest.edit({
    type: 'set',
    path: [...path.slice(0, path.length - rest.length), 'type'],
    value: 'object',
  });
  return fixFrom(`Add \`+${VALIDATION}Type=object\``, false, edits);
}

const GO_COLUMN_TYPES = new Map(
  Object.entries({
    bool: 'boolean',
    int: 'integer',
    int32: 'integer',
    int64: 'integer',
    float: 'number',
    float64: 'number',
    time: 'date',
  }),
);

function columnFixes({ manifest }: GeneratedCrd, path: Path): Fix[] {
  const written = (path.at(-1) === 'type' && stringAt(manifest.value, ...path)) || '';
  const meant =
    GO_COLUMN_TYPES.get(written.toLowerCase()) ?? likelyName(written, ['string', ...GO_COLUMN_TYPES.values()]);
  return meant ? fixFrom(`Write ${code(meant)}`, false, manifest.edit({ type: 'set', path, value: meant })) : [];
}

/** gofmt turns `''` into a curly quote in a type's comment, and would do so again. */
function curlyQuoteFixes({ manifest }: GeneratedCrd, path: Path): Fix[] {
  const { argument } = manifest.originOf(path);
  const written = argument ? textOf(argument.at) : '';
  if (!argument || !/^["`]/.test(written) || !/[ (=]”(?!\w)/.test(written) || written.includes('“')) return [];
  const empty = written.startsWith('`') ? '""' : '\\"\\"';
  return fixFrom(
    'Write the empty string with double quotes, which gofmt leaves alone',
    false,
    replaceSpan(argument.at, written.replaceAll('”', empty)),
  );
}

/** The outermost list above a path whose items have no keys. */
export function keylessListAbove({ manifest }: GeneratedCrd, path: Path): Path | undefined {
  const depth = path.findIndex(
    (step, at) =>
      step === 'items' &&
      valueAt(manifest.value, ...path.slice(0, at), 'type') === 'array' &&
      valueAt(manifest.value, ...path.slice(0, at), LIST_TYPE) !== 'map',
  );
  return depth < 0 ? undefined : path.slice(0, depth);
}

/** `oldSelf` works below a list that has keys. */
function oldSelfFixes(crd: GeneratedCrd, path: Path): Fix[] {
  const list = keylessListAbove(crd, path);
  return list && !path.includes('items', list.length + 1) ? keyByName(crd.manifest.originOf(list).node) : [];
}

const BY_RULE = new Map<string, (crd: GeneratedCrd, path: Path, others: Fix[]) => Fix[]>([
  ['structural-crds/invalid-default', defaultFixes],
  ['structural-crds/list-map-keys', listKeyFixes],
  ['structural-crds/missing-type', typeFixes],
  ['structural-crds/embedded-resource', embeddedFixes],
  ['structural-crds/invalid-expression', curlyQuoteFixes],
  ['structural-crds/misplaced-old-self', oldSelfFixes],
  ['structural-crds/printer-column', columnFixes],
]);

/** `fixes` are the rule's own, which have become edits of markers where they could. */
export function markerFixes(rule: string, crd: GeneratedCrd, path: Path, fixes: Fix[]): Fix[] {
  const own = BY_RULE.get(rule);
  return own && (fixes.length === 0 || own === typeFixes) ? own(crd, path, fixes) : fixes;
}
