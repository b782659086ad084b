// Where a committed CRD differs from what the generator would write now.
import {
  isObject,
  type Json,
  type JsonObject,
  jsonEqual,
  listAt,
  type Path,
  stringAt,
  valueAt,
} from '../../../core/json.ts';
import { RULES } from '../markers/definitions.ts';
import type { OutsideType } from '../schema/node.ts';

export interface Difference {
  /** In the generated CRD, and in the committed one. Either may lead to nothing. */
  path: Path;
  committedPath: Path;
  generated: Json | undefined;
  committed: Json | undefined;
  /** The imported type that the Go has here, if the committed schema is that of another. */
  type?: OutsideType;
}

/** The generator writes neither. Patches add them. */
const ADDED_LATER = new Set(['conversion', 'preserveUnknownFields']);
const HOLDS_SCHEMAS = new Set(['items', 'additionalProperties', 'openAPIV3Schema', 'schema', 'names', 'subresources']);

function hasSameItems(a: Json[], b: Json[]): boolean {
  const isIn = (others: Json[]) => (item: Json, index: number) =>
    jsonEqual(item, others[index]) || others.some((other) => jsonEqual(item, other));
  return a.every(isIn(b)) && b.every(isIn(a));
}

type Retyped = ReadonlyMap<JsonObject, OutsideType>;

class Comparison {
  readonly differences: Difference[] = [];
  readonly #retyped: Retyped | undefined;

  constructor(retyped?: Retyped) {
    this.#retyped = retyped;
  }

  objects(generated: JsonObject, committed: JsonObject, path: Path, committedPath: Path, holdsFields = false): void {
    const type = this.#retyped?.get(generated);
    if (type) {
      this.differences.push({ path, committedPath, generated, committed, type });
      return;
    }
    for (const key of new Set([...Object.keys(generated), ...Object.keys(committed)])) {
      if (!holdsFields && (key === 'description' || ADDED_LATER.has(key))) continue;
      const [ours, theirs] = [valueAt(generated, key), valueAt(committed, key)];
      const at = { path: [...path, key], committedPath: [...committedPath, key] };
      const isContainer = !holdsFields && (key === 'properties' || key === 'subresources');
      const [left, right] = isContainer ? [ours ?? {}, theirs ?? {}] : [ours, theirs];
      if (isObject(left) && isObject(right) && (holdsFields || isContainer || HOLDS_SCHEMAS.has(key))) {
        this.objects(left, right, at.path, at.committedPath, !holdsFields && key === 'properties');
      } else if (!holdsFields && key === 'versions') this.#versions(listAt(ours), listAt(theirs));
      else if (!holdsFields && key === 'allOf' && listAt(ours).length === listAt(theirs).length)
        this.#branches(listAt(ours), listAt(theirs), at);
      else if (
        !holdsFields && (key === 'required' || key === RULES)
          ? !hasSameItems(listAt(ours), listAt(theirs))
          : !jsonEqual(ours ?? null, theirs ?? null)
      ) {
        this.differences.push({ ...at, generated: ours, committed: theirs });
      }
    }
  }

  #branches(generated: Json[], committed: Json[], at: Pick<Difference, 'path' | 'committedPath'>): void {
    for (const [index, ours] of generated.entries()) {
      const theirs = committed[index];
      if (isObject(ours) && isObject(theirs))
        this.objects(ours, theirs, [...at.path, index], [...at.committedPath, index]);
    }
  }

  #versions(generated: Json[], committed: Json[]): void {
    const nameOf = (version: Json): string | undefined => stringAt(version, 'name');
    for (const name of new Set([...generated, ...committed].map(nameOf))) {
      const [ours = -1, theirs = -1] = [generated, committed].map((versions) =>
        versions.findIndex((version) => nameOf(version) === name),
      );
      const [left, right] = [generated[ours], committed[theirs]];
      const at = { path: ['spec', 'versions', ours], committedPath: ['spec', 'versions', theirs] };
      if (isObject(left) && isObject(right)) this.objects(left, right, at.path, at.committedPath);
      else this.differences.push({ ...at, generated: left, committed: right });
    }
  }
}

/** Descriptions, and the order of rules and of required fields, do not count. */
export function differencesBetween(generated: JsonObject, committed: JsonObject, retyped?: Retyped): Difference[] {
  const comparison = new Comparison(retyped);
  const [ours, theirs] = [generated.spec, committed.spec];
  if (isObject(ours) && isObject(theirs)) comparison.objects(ours, theirs, ['spec'], ['spec']);
  return comparison.differences;
}

export function isSameSchema(a: JsonObject, b: JsonObject): boolean {
  const comparison = new Comparison();
  comparison.objects(a, b, [], []);
  return comparison.differences.length === 0;
}
