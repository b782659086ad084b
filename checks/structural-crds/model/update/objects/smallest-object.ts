// Looks for a smallest object that shows a change's harm. What it finds, or rules out, settles an unknown change.
import { groupBy } from '../../../../core/collections.ts';
import { isObject, type Json, type JsonObject } from '../../../../core/json.ts';
import { valuesOf } from '../../crd/schema.ts';
import { likenessOf } from '../changes/places.ts';
import type { Change } from '../changes/versions.ts';
import { harmedPaths } from './blame.ts';
import { fateOf, isAcceptedBefore, type Sides } from './fate.ts';
import { everyValue, holding, samples, smallest } from './samples.ts';

/** Each try validates a whole object, and a regenerated CRD can change in thousands of places. */
const MOST_SEARCHES = 40;
const MOST_TRIES = 80;

function candidates({ nodes, field, effect }: Change): Json[] {
  if (!nodes) return [];
  const { before, after } = nodes;
  const base = smallest(before);
  if (field === undefined || !isObject(base)) return samples(before, after, 1);
  const was = before.properties.get(field) ?? valuesOf(before);
  const values = was ? [smallest(was)] : effect === 'unknown' ? ['a', 1] : [];
  return [base, ...values.map((value) => ({ ...base, [field]: value }))];
}

function resourceOf(body: Json, { from }: Change, { before }: Sides): JsonObject {
  const metadata = { name: 'example', ...(before.scope !== 'Cluster' && { namespace: 'default' }) };
  const identity = { apiVersion: `${before.group}/${from}`, kind: before.names.kind, metadata };
  // Twice: for the order of the keys, and over anything that the schema asked for there.
  return { ...identity, ...(body as JsonObject), ...identity };
}

function settle(change: Change, sides: Sides): Change {
  const { nodes, field, effect } = change;
  if (!nodes) return change;
  const values = candidates(change);
  let isExhausted = field === undefined && everyValue(nodes.before) !== undefined && values.length <= MOST_TRIES;
  for (const value of values.slice(0, MOST_TRIES)) {
    const object = [0, 1, 2]
      .map((choice) => resourceOf(holding(value, nodes.before, choice), change, sides))
      .find((each) => isAcceptedBefore(each, sides));
    const fate = object && fateOf(object, sides, change.version);
    if (object && fate && harmedPaths(change, fate).length > 0) {
      return {
        ...change,
        effect: effect === 'unknown' ? 'refuses-existing' : effect,
        example: object,
        locksExample: fate.refusals.length > 0,
      };
    }
    isExhausted &&= fate !== undefined && !fate.isUncertain && fate.faults.length + fate.lost.length === 0;
  }
  if (!isExhausted) return change;
  return { ...change, effect: 'safe', what: `${change.what}, as every old value does`, failsBareValidation: false };
}

/** `changes` run worst first. The first of each likeness is searched before any repeat. */
export function settleChanges(changes: Change[], sides: Sides): Change[] {
  const harmful = changes.filter(({ effect }) => effect !== 'safe' && effect !== 'changes-reads');
  const firsts = [...groupBy(harmful, likenessOf).values()].flatMap((alike) => alike.slice(0, 1));
  const searched = new Set([...new Set([...firsts, ...harmful])].slice(0, MOST_SEARCHES));
  return changes.map((change) => (searched.has(change) ? settle(change, sides) : change));
}
