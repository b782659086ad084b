// Lets an old and a new CRD be compared although parts of them are opaque.
import {
  isObject,
  type Json,
  type JsonObject,
  jsonEqual,
  listAt,
  objectAt,
  type Path,
  setOwn,
  stringAt,
  valueAt,
} from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import { isSameSchema } from './differences.ts';
import type { GeneratedCrd } from './generate.ts';
import type { GoManifest } from './manifest.ts';
import type { Gap } from './withhold.ts';

/** The same place in another CRD, whose versions may be in another order. */
function pathIn(other: JsonObject, own: JsonObject, path: Path): Path {
  const name = stringAt(own, ...path.slice(0, 3), 'name');
  return path.with(
    2,
    listAt(other, 'spec', 'versions').findIndex((version) => stringAt(version, 'name') === name),
  );
}

function namesOf(gap: Gap | undefined): string[] {
  return gap?.types.map(({ name }) => name) ?? [];
}

function* schemaPairs(before: Json | undefined, after: Json | undefined): Generator<[JsonObject, JsonObject]> {
  if (!isObject(before) || !isObject(after)) return;
  yield [before, after];
  for (const keyword of ['items', 'additionalProperties']) yield* schemaPairs(before[keyword], after[keyword]);
  for (const [name, child] of Object.entries(objectAt(after, 'properties') ?? {}))
    yield* schemaPairs(valueAt(before, 'properties', name), child);
}

/** The Go has changed at an imported type, and the schema taken from a committed CRD has not, so that may be stale. */
function* changesNotShown(old: GeneratedCrd, now: GeneratedCrd): Generator<string> {
  for (const index of listAt(now.value, 'spec', 'versions').keys()) {
    const path = ['spec', 'versions', index, 'schema', 'openAPIV3Schema'];
    const roots = [valueAt(old.value, ...pathIn(old.value, now.value, path)), valueAt(now.value, ...path)];
    for (const [before, after] of schemaPairs(roots[0], roots[1])) {
      const [was, is] = [old.borrowed.get(before), now.borrowed.get(after)];
      if (is && is.inGo !== was?.inGo && isSameSchema(before, after))
        yield `a change at the type ${code(is.types[0]?.name ?? '')}, which no committed CRD shows`;
    }
  }
}

/** Where either side is opaque and the types differ, the old side is given the new part, and the types are listed. */
export function alignWithNew(old: GeneratedCrd, now: GeneratedCrd): { manifest: GoManifest; notCompared: string[] } {
  const [before, after] = [old.manifest.value, now.manifest.value];
  const oldGaps = new Map(old.withheld.gaps.map((gap) => [JSON.stringify(pathIn(after, before, gap.path)), gap]));
  const newGaps = new Map(now.withheld.gaps.map((gap) => [JSON.stringify(gap.path), gap]));
  const notCompared = new Set(changesNotShown(old, now));
  let value = before;
  for (const key of new Set([...oldGaps.keys(), ...newGaps.keys()])) {
    const path: Path = JSON.parse(key);
    const [oldNames, newNames] = [namesOf(oldGaps.get(key)), namesOf(newGaps.get(key))];
    const oldPath = pathIn(before, after, path);
    const part = valueAt(after, ...path);
    if (oldNames.join() === newNames.join() || part === undefined || valueAt(before, ...oldPath) === undefined)
      continue;
    if (value === before) value = JSON.parse(JSON.stringify(before));
    setOwn(objectAt(value, ...oldPath.slice(0, -1)) ?? {}, String(oldPath.at(-1)), part);
    notCompared.add(`a change to or from the type ${code(newNames[0] ?? oldNames[0] ?? '')}`);
  }
  if (!jsonEqual(old.withheld.values, now.withheld.values))
    notCompared.add('a change of markers that depend on an imported type');
  return { manifest: value === before ? old.manifest : old.manifest.withValue(value), notCompared: [...notCompared] };
}
