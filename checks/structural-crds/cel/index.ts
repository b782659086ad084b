import type { Json } from '../../core/json.ts';
import type { Schema } from '../schema.ts';
import { reaches } from '../values/children.ts';
import type { Spot } from '../values/failure.ts';
import type { CelCheck, CelRun, RunOptions } from './results.ts';

export function hasRules(node: Schema): boolean {
  return node.validations.length > 0;
}

/** Parses and type-checks the rules of the given nodes. Each cause names its `node`; `notes` become findings only. */
export async function checkCelRules(nodes: readonly Schema[]): Promise<CelCheck> {
  return { causes: [], notes: [], unchecked: nodes.some(hasRules) ? ['the CEL rules'] : [] };
}

/** Runs the rules of a node, and of those below it, against a value. */
export async function runCelRules(value: Json, node: Schema, spot: Spot, _options: RunOptions): Promise<CelRun> {
  const unjudged = reaches(value, node, hasRules) ? [{ path: spot.path, what: 'the CEL rules' }] : [];
  return { failures: [], unjudged, skippedTransitions: 0 };
}
