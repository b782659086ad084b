// Turns a change of the generated CRD into edits of the markers, placed where the generator accepts them.
import type { Json, JsonObject, Path } from '../../../core/json.ts';
import type { Edit } from '../../../core/types.ts';
import { replaceSpan } from '../../../input/edits.ts';
import type { Generator } from '../generator/versions.ts';
import { DEFINITIONS, LIST_KEYS, RULES } from '../markers/definitions.ts';
import { addMarkers, removeMarker } from '../markers/edits.ts';
import { isReadAt } from '../markers/marker.ts';
import { printValue } from '../markers/values.ts';
import { lackingType } from '../schema/keywords.ts';
import type { SchemaNode } from '../schema/node.ts';
import type { Origin, Origins } from './origins.ts';

/** The marker that sets a keyword, on the nearest declaration that takes it. */
function addKeyword(node: SchemaNode, keyword: string, value: Json, generator: Generator): Edit[] | undefined {
  for (const site of keyword === RULES || keyword === LIST_KEYS ? [] : node.sites) {
    const { declaration, isForItems } = site;
    const definition = DEFINITIONS.find(
      (each) =>
        each.keyword === keyword &&
        Boolean(each.isForItems) === isForItems &&
        isReadAt(each, declaration.target, generator),
    );
    if (!definition || lackingType(definition, site, generator)) continue;
    const takesValue = Object.keys(definition.parameters).length > 0;
    if (takesValue) return addMarkers(declaration.node, `+${definition.name}=${printValue(value)}`);
    return value === true ? addMarkers(declaration.node, `+${definition.name}`) : undefined;
  }
  return undefined;
}

/** A keyword that both a type and its field set is in `allOf`. Only one marker may stay. */
function replaceClash({ allOf }: SchemaNode, keyword: string, value: Json): Edit[] | undefined {
  const [kept, ...others] = allOf.flatMap(({ keywords }) => keywords.get(keyword) ?? []).map(({ marker }) => marker);
  const argument = kept?.arguments.get('');
  if (!argument || others.includes(undefined)) return undefined;
  return [
    ...others.flatMap((marker) => (marker ? removeMarker(marker.at) : [])),
    ...replaceSpan(argument.at, printValue(value)),
  ];
}

function isWhole({ node, rest }: Origin): boolean {
  return rest.length === (!node ? 0 : rest[0] === RULES ? 3 : 1);
}

export function setInGo(
  origins: Origins,
  crd: JsonObject,
  path: Path,
  value: Json,
  generator: Generator,
): Edit[] | undefined {
  const origin = origins.of(crd, path);
  const { node, marker, argument, rest } = origin;
  if (!isWhole(origin)) return undefined;
  if (marker) {
    const isPlain = !marker.definition.isGated && marker.definition.keyword !== LIST_KEYS;
    const text = marker.definition.parameters === 'json' ? JSON.stringify(value) : printValue(value);
    return argument && isPlain ? replaceSpan(argument.at, text) : undefined;
  }
  const keyword = String(rest[0]);
  // What the Go type itself sets, no marker can change without a clash.
  if (!node || node.keywords.has(keyword)) return undefined;
  const clashes = node.allOf.some(({ keywords }) => keywords.has(keyword));
  return clashes ? replaceClash(node, keyword, value) : addKeyword(node, keyword, value, generator);
}

export function removeInGo(origins: Origins, crd: JsonObject, path: Path): Edit[] | undefined {
  const { node, marker, rest } = origins.of(crd, path);
  const isOneMarker = node && rest.length === 1 && rest[0] !== RULES && rest[0] !== LIST_KEYS;
  return marker && isOneMarker ? removeMarker(marker.at) : undefined;
}
