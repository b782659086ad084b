// Answers that the text alone cannot settle.
import { formatPath, type JsonObject, valueAt } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { hasPlaceholder, mayBeReplaced } from '../../../input/placeholders.ts';
import type { RuleResults } from '../cel/evaluate-rules.ts';
import type { Schema } from '../crd/schema.ts';
import { schemaAt } from '../values/children.ts';
import { longIntegers } from '../values/long-integers.ts';

/** Whether the digits that a JavaScript number loses can change the answer. */
function needsAllDigits(digits: string, node: Schema | undefined): boolean {
  const rounded = Number(digits);
  if (!node || BigInt(rounded) === BigInt(digits) || BigInt.asIntN(64, BigInt(digits)) !== BigInt(digits)) return false;
  const isCompared = node.multipleOf !== undefined || node.enum?.includes(rounded) || node.validations.length > 0;
  return isCompared || [node.minimum, node.maximum, 2 ** 63].includes(rounded);
}

/** Moves to what is unjudged each value that something will replace, and each number that is too long to judge. */
export function setDoubtsAside(run: RuleResults, object: JsonObject, manifest: Manifest, root: Schema): RuleResults {
  const doubts = new Map<string, string>();
  for (const { path, digits } of longIntegers(manifest)) {
    const why = 'has more digits than this checker can compare';
    if (needsAllDigits(digits, path.reduce<Schema | undefined>(schemaAt, root))) doubts.set(formatPath(path), why);
  }
  const others = run.failures.filter(({ path, kind }) => {
    const value = valueAt(object, ...path);
    const isPending =
      mayBeReplaced(value, manifest.source) || (kind === 'rule' && hasPlaceholder(JSON.stringify(value)));
    if (isPending) doubts.set(formatPath(path), 'holds a placeholder');
    return !isPending && !(typeof value === 'number' && doubts.has(formatPath(path)));
  });
  if (doubts.size === 0) return run;
  const unjudged = [...doubts].map(([field, why]) => `${code(field || 'the resource')}, which ${why}`);
  return {
    ...run,
    failures: others.some(({ kind }) => kind !== 'secondary') ? others : [],
    unjudged: [...run.unjudged, ...unjudged],
  };
}
