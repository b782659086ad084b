import { forbidden, inNode, invalid, required, unsupported } from '../../crd/cause.ts';
import { pathOf, type Schema } from '../../crd/schema.ts';
import { type Stage, wrongType } from './stage.ts';

const LIST_TYPE = 'x-kubernetes-list-type';
const MAP_TYPE = 'x-kubernetes-map-type';
const MAP_KEYS = 'x-kubernetes-list-map-keys';
const KINDS = [
  { keyword: MAP_TYPE, of: 'mapType', kind: 'map', type: 'object', words: ['atomic', 'granular'] },
  { keyword: LIST_TYPE, of: 'listType', kind: 'list', type: 'array', words: ['atomic', 'set', 'map'] },
] as const;

function checkWords(node: Schema, { causes }: Stage): void {
  for (const { keyword, of, kind, type, words } of KINDS) {
    const value = node[of];
    if (value === undefined) continue;
    if (node.type !== type) causes.push(wrongType(node, { code: `${kind}-type-misplaced`, value: node.type }));
    if (words.some((known) => known === value)) continue;
    causes.push(unsupported(inNode(node, keyword), { code: `${kind}-type-unknown`, value }));
  }
}

function checkSetItems(items: Schema, { causes, server }: Stage): void {
  if (items.type === 'object') {
    causes.push(invalid(inNode(items, 'type'), { code: 'set-of-objects', givenBy: (each) => !each.keepsMapType }));
    if (server.keepsMapType && items.mapType !== 'atomic')
      causes.push(invalid(inNode(items, MAP_TYPE), 'set-items-not-atomic'));
  } else if (items.type === 'array' && (items.listType ?? 'atomic') !== 'atomic') {
    causes.push(invalid(inNode(items, LIST_TYPE), 'set-items-not-atomic'));
  }
}

function checkKeyNames(list: Schema, items: Schema, { causes }: Stage): void {
  const seen = new Set<string>();
  for (const [index, value] of list.listMapKeys.entries()) {
    const key = items.properties.get(value);
    const at = { ...inNode(list, MAP_KEYS), path: pathOf(list, MAP_KEYS, index) };
    if (!key) causes.push(invalid(at, { code: 'list-key-undeclared', value }));
    else if (key.type === 'array' || key.type === 'object') {
      causes.push(invalid(inNode(key, 'type'), { code: 'list-key-not-scalar', value: key.type }));
    }
    if (seen.has(value)) causes.push(invalid(at, { code: 'list-key-repeated', value }));
    seen.add(value);
  }
}

function checkMapList(list: Schema, stage: Stage): void {
  const [{ items }, { causes }] = [list, stage];
  if (list.listMapKeys.length === 0) causes.push(required(inNode(list, MAP_KEYS), 'map-keys-missing'));
  if (!items) {
    const code = list.tuple.length > 0 ? 'keyword-unsupported' : 'map-list-without-items';
    causes.push(((list.raw.items ?? null) === null ? required : invalid)(inNode(list, 'items'), code));
    return;
  }
  if (items.type === 'object') checkKeyNames(list, items, stage);
  else causes.push(wrongType(items, { code: 'map-list-of-scalars' }, invalid));
  const present = new Set(items.required);
  for (const name of stage.server.checksListItems ? list.listMapKeys : []) {
    const key = items.properties.get(name);
    if (key && key.default === undefined && !present.has(name))
      causes.push(required(inNode(key, 'default'), 'list-key-optional'));
    if (key?.nullable) causes.push(forbidden(inNode(key, 'nullable'), 'list-key-nullable'));
  }
}

/** The extensions that tell server-side apply how to merge lists and maps. */
export function checkMergeTypes(node: Schema, stage: Stage): void {
  const { listType, items } = node;
  if (node.listMapKeys.length > 0 && listType !== 'map') {
    stage.causes.push((listType === undefined ? required : invalid)(inNode(node, LIST_TYPE), 'map-keys-without-map'));
  }
  if (listType === undefined && node.mapType === undefined) return;
  checkWords(node, stage);
  if (listType === 'set' && node.type === 'array' && items) checkSetItems(items, stage);
  if (listType === 'map') checkMapList(node, stage);
  if ((listType === 'set' || listType === 'map') && items?.nullable && stage.server.checksListItems) {
    stage.causes.push(forbidden(inNode(items, 'nullable'), 'list-items-nullable'));
  }
}
