// Ties a place in an object to the change of the schema that it falls under.
import type { Path } from '../../../../core/json.ts';
import type { Schema } from '../../crd/schema.ts';
import type { Change } from '../changes/versions.ts';
import type { Fate } from './fate.ts';

/** Undefined stands for any item or key. */
function stepsTo(node: Schema): (string | undefined)[] {
  return node.parent ? [...stepsTo(node.parent), node.keyword === 'properties' ? String(node.key) : undefined] : [];
}

function stepsOf({ nodes, field }: Change): (string | undefined)[] {
  return nodes ? [...stepsTo(nodes.after), ...(field === undefined ? [] : [field])] : [];
}

export function covers(change: Change, path: Path): boolean {
  const steps = stepsOf(change);
  return steps.length <= path.length && steps.every((step, index) => step === undefined || step === path[index]);
}

/** The places where an object suffers what the change threatens. */
export function harmedPaths(change: Change, { lost, faults }: Fate): Path[] {
  const faulty = faults.filter(({ kind }) => kind !== 'secondary' && (kind === 'rule') === isOfRule(change));
  const paths = change.effect === 'loses-data' ? lost : faulty.map(({ path }) => path);
  return paths.filter((path) => covers(change, path));
}

function isOfRule({ keyword }: Change): boolean {
  return keyword === 'x-kubernetes-validations';
}
