// Compares what two schema nodes ask of a value, apart from their children.

import { type Json, jsonEqual } from '../../../../core/json.ts';
import { code, list } from '../../../../core/wording.ts';
import type { Schema } from '../../crd/schema.ts';
import { sameSchema } from '../../validation/schema/equality.ts';
import { formatNamed } from '../../values/formats/index.ts';
import { rangeFault } from '../../values/keywords.ts';
import { type Difference, safe, stricter } from './change.ts';

type Comparison = (before: Schema, after: Schema) => Iterable<Difference>;

const ANY_TYPE = ['integer', 'number', 'string', 'boolean', 'array', 'object'];

/** The JSON types that a node takes. `number` here is one with a fraction. */
export function typesOf({ type, intOrString }: Schema): readonly string[] {
  if (intOrString) return ['integer', 'string'];
  if (type === '') return ANY_TYPE;
  return type === 'number' ? ['integer', 'number'] : [type];
}

function typeName({ type, intOrString }: Schema): string {
  return intOrString ? 'an integer or a string' : type === '' ? 'any type' : code(type);
}

function shown(value: Json | undefined): string {
  return code(typeof value === 'string' ? value : JSON.stringify(value));
}

function* compareTypes(before: Schema, after: Schema): Iterable<Difference> {
  if (typeName(before) === typeName(after)) return;
  const what = `changes from ${typeName(before)} to ${typeName(after)}`;
  yield typesOf(before).every((type) => typesOf(after).includes(type)) ? safe('type', what) : stricter('type', what);
}

/** The server drops a null field or gives it its default, and leaves a null list item to be refused. */
function* compareNullable(before: Schema, after: Schema): Iterable<Difference> {
  if (before.nullable === after.nullable) return;
  if (after.nullable) yield safe('nullable', 'may now be null');
  else if (after.default !== undefined)
    yield stricter('nullable', 'now has its default in place of null', 'changes-reads');
  else
    yield stricter('nullable', 'may no longer be null', after.keyword === 'items' ? 'refuses-existing' : 'loses-data');
}

/** An old default was stored with the object, so only a new one shows in reads. */
function* compareDefaults({ default: was }: Schema, { default: now }: Schema): Iterable<Difference> {
  if (jsonEqual(was, now)) return;
  if (was === undefined) yield { effect: 'changes-reads', keyword: 'default', what: `gains the default ${shown(now)}` };
  else yield safe('default', now === undefined ? 'no longer has a default' : `has a new default, ${shown(now)}`);
}

function* compareEnums(before: Schema, after: Schema): Iterable<Difference> {
  const [was, now] = [before.enum ?? [], after.enum ?? []];
  const beyond = (values: readonly Json[], others: readonly Json[]): string[] => {
    const known = new Set(others.map((value) => JSON.stringify(value)));
    return values.filter((value) => !known.has(JSON.stringify(value))).map(shown);
  };
  const [removed, added] = [beyond(was, now), beyond(now, was)];
  if (now.length === 0 && was.length > 0) yield safe('enum', 'is no longer limited to a list of values');
  else if (was.length === 0 && now.length > 0) yield stricter('enum', `must now be ${list(added, 'or', 5)}`);
  else if (removed.length > 0) yield stricter('enum', `may no longer be ${list(removed, 'or', 5)}`);
  else if (added.length > 0) yield safe('enum', `may now also be ${list(added, 'or', 5)}`);
}

type Limit = `${'min' | 'max'}${'imum' | 'Length' | 'Items' | 'Properties'}`;

const LIMITED_TYPE: Record<Limit, string> = {
  minimum: 'integer',
  maximum: 'integer',
  minLength: 'string',
  maxLength: 'string',
  minItems: 'array',
  maxItems: 'array',
  minProperties: 'object',
  maxProperties: 'object',
};

function isExclusive(node: Schema, limit: Limit): boolean {
  return limit === 'minimum' ? node.exclusiveMinimum : limit === 'maximum' && node.exclusiveMaximum;
}

/** How far values may go towards a limit: the larger, the looser. The second part breaks a tie. */
function reach(node: Schema, limit: Limit, wholeOnly: boolean): [number, number] {
  const isSize = !limit.endsWith('imum');
  const isLower = limit.startsWith('min');
  const implied = limit === 'minProperties' ? new Set(node.required).size : isSize ? 0 : -Infinity;
  const far = isLower ? -Math.max(node[limit] ?? -Infinity, implied) : (node[limit] ?? Infinity);
  if (!isExclusive(node, limit)) return [wholeOnly ? Math.floor(far) : far, 1];
  return wholeOnly ? [Math.ceil(far) - 1, 1] : [far, 0];
}

function* compareLimits(before: Schema, after: Schema): Iterable<Difference> {
  for (const limit of Object.keys(LIMITED_TYPE) as Limit[]) {
    if (before[limit] === after[limit] && isExclusive(before, limit) === isExclusive(after, limit)) continue;
    const value = (node: Schema): string => `${node[limit]}${isExclusive(node, limit) ? ' (exclusive)' : ''}`;
    if (after[limit] === undefined) {
      yield safe(limit, `no longer has a ${code(limit)}`);
      continue;
    }
    const what = `now has a ${code(limit)} of ${value(after)}${before[limit] === undefined ? '' : `, not ${value(before)}`}`;
    const wholeOnly = !typesOf(before).includes('number');
    const [[was, wasIncluded], [now, isIncluded]] = [reach(before, limit, wholeOnly), reach(after, limit, wholeOnly)];
    const narrows = now < was || (now === was && isIncluded < wasIncluded && Number.isFinite(now));
    yield narrows && typesOf(before).includes(LIMITED_TYPE[limit]) ? stricter(limit, what) : safe(limit, what);
  }
}

function* compareMultiples(before: Schema, { multipleOf: now }: Schema): Iterable<Difference> {
  if (before.multipleOf === now) return;
  const step = before.multipleOf ?? (before.type === 'integer' ? 1 : Number.NaN);
  const what = now === undefined ? 'no longer has a `multipleOf`' : `must now be a multiple of ${now}`;
  yield now === undefined || step % now === 0 ? safe('multipleOf', what) : stricter('multipleOf', what);
}

function* compareStrings(before: Schema, after: Schema): Iterable<Difference> {
  const heldStrings = typesOf(before).includes('string');
  if (before.pattern !== after.pattern) {
    const what = after.pattern === '' ? 'no longer has a pattern' : `must now match ${code(after.pattern)}`;
    yield after.pattern !== '' && heldStrings ? stricter('pattern', what, 'unknown') : safe('pattern', what);
  }
  if (before.format !== after.format) {
    const what = after.format === '' ? 'no longer has a format' : `now has the format ${code(after.format)}`;
    const check = formatNamed(after.format, true);
    const isChecked = check && check !== formatNamed(before.format, true) && after.format !== 'password';
    const edges = [before.minimum ?? -Number.MAX_VALUE, before.maximum ?? Number.MAX_VALUE];
    const overflows =
      typesOf(before).includes('integer') &&
      (before.enum ?? edges).some((value) => rangeFault(value, after) && !rangeFault(value, before));
    if (overflows) yield { effect: 'refuses-existing', keyword: 'format', what, staysEditable: true };
    else yield isChecked && heldStrings ? stricter('format', what, 'unknown') : safe('format', what);
  }
}

function* compareJunctors(before: Schema, after: Schema): Iterable<Difference> {
  const within = (some: readonly Schema[], all: readonly Schema[]): boolean =>
    some.every((branch) => all.some((other) => sameSchema(branch, other)));
  for (const keyword of ['allOf', 'anyOf', 'oneOf', 'not'] as const) {
    const [was, now] = [[before[keyword] ?? []].flat(), [after[keyword] ?? []].flat()];
    const [keepsAll, addsNone] = [within(was, now), within(now, was)];
    if (keepsAll && addsNone) continue;
    const restatesType = after.intOrString && now.every(({ raw }) => Object.keys(raw).join() === 'type');
    const isLooser = keyword === 'anyOf' ? was.length > 0 && keepsAll : keyword === 'allOf' && addsNone;
    const what = `${now.length === 0 ? 'no longer has' : was.length === 0 ? 'now has' : 'has another'} ${code(keyword)}`;
    yield now.length === 0 || isLooser || restatesType ? safe(keyword, what) : stricter(keyword, what, 'unknown');
  }
}

/** One repeat in the stored object excuses all repeats in an edit of it, on every release. */
function* compareListTypes(before: Schema, after: Schema): Iterable<Difference> {
  const [was, now] = [before.listType ?? 'atomic', after.listType ?? 'atomic'];
  if (was === now && jsonEqual([...before.listMapKeys], [...after.listMapKeys])) return;
  const keyword = 'x-kubernetes-list-type';
  const keepsKeys = was === 'map' && before.listMapKeys.every((key) => after.listMapKeys.includes(key));
  const isLooser =
    now === 'atomic' || (now === 'set' ? was === 'map' : keepsKeys) || (before.maxItems ?? Infinity) <= 1;
  if (isLooser) yield safe(keyword, `is now a list of type ${code(now)}`);
  else {
    const what =
      now === 'set'
        ? 'is now a set, so it may not repeat an item'
        : `may no longer have two items with the same ${list(after.listMapKeys.map(code))}`;
    yield { effect: 'refuses-existing', keyword, what, staysEditable: true };
  }
}

/** The usual ways to make a value, or the presence of a field, immutable: with `self` for `oldSelf`, and no brackets. */
const TRUE_IF_UNCHANGED = /^(?:self[<>=]=self|(has[\w.]+)==\1|!(has[\w.]+)\|\|\2|!(has[\w.]+)&&!\3\|\|\3&&\3)$/;

function onlyGuardsEdits(rule: string): boolean {
  return TRUE_IF_UNCHANGED.test(rule.replaceAll('oldSelf', 'self').replace(/[\s()]/g, ''));
}

function* compareRules(before: Schema, after: Schema): Iterable<Difference> {
  const keyword = 'x-kubernetes-validations';
  const bare = (rule: string): string => rule.replace(/("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\s+/g, '$1');
  const beyond = (node: Schema, other: Schema): string[] => {
    const known = new Set(other.validations.map(({ rule }) => bare(rule)));
    return node.validations.map(({ rule }) => rule).filter((rule) => !known.has(bare(rule)));
  };
  if (before.validations.length + after.validations.length === 0) return;
  for (const rule of beyond(after, before)) {
    const what = `must now pass the rule ${code(rule)}`;
    yield { keyword, what, effect: onlyGuardsEdits(rule) ? 'safe' : 'unknown' };
  }
  for (const rule of beyond(before, after)) yield safe(keyword, `no longer has the rule ${code(rule)}`);
}

function* compareDescriptions(before: Schema, after: Schema): Iterable<Difference> {
  if (before.description !== after.description) yield safe('description', 'has a new description');
}

const COMPARISONS: Comparison[] = [
  compareTypes,
  compareNullable,
  compareDefaults,
  compareEnums,
  compareLimits,
  compareMultiples,
  compareStrings,
  compareJunctors,
  compareListTypes,
  compareRules,
  compareDescriptions,
];

export function compareKeywords(before: Schema, after: Schema): Difference[] {
  return COMPARISONS.flatMap((compare) => [...compare(before, after)]);
}
