import { code } from '../../../core/wording.ts';
import { nameOf } from '../../cause.ts';
import type { Schema } from '../../schema.ts';
import { isPlainPattern } from './plain-pattern.ts';
import type { Stage } from './stage.ts';

/** Adds a cause if the node's pattern is not in Go's syntax. */
export type PatternJudge = (node: Schema, stage: Stage) => void;

const ADVICE: [marker: RegExp, remedy: string][] = [
  [/\(\?<?[=!]/, 'RE2 has no lookaround. Put what must not match under `not: {pattern: …}`, or use a CEL rule.'],
  [/\\u[\da-f]{4}/i, 'Write `\\u00e9` as `\\x{00e9}`.'],
  [/\\Z/, 'Write `\\Z` as `\\z` or `$`.'],
  [/\\[1-9]/, 'RE2 has no backreferences. Compare the parts in a CEL rule.'],
  [/\{(?:\d{0,9},)?\d{4,9}\}/, 'A repeat may count to 1000 at most. Use `*` or `+`, with `maxLength`.'],
];

/** Loads the engine only if one of the nodes has a pattern that needs it. */
export async function patternJudgeFor(nodes: Schema[]): Promise<PatternJudge> {
  const doubtful = new Set(nodes.map(({ pattern }) => pattern));
  for (const pattern of doubtful) if (isPlainPattern(pattern)) doubtful.delete(pattern);
  const engine = doubtful.size > 0 ? await import('../../re2.ts') : undefined;
  return (node, stage) => {
    const { pattern } = node;
    if (!doubtful.has(pattern)) return;
    const parsed = engine?.parsePattern(pattern);
    // The Go of Kubernetes 1.21 knows only `(?P<name>…)`.
    const tooNew = stage.legacy && /(?<!\\)\(\?<\w/.test(pattern) ? 'a named group needs `(?P<`' : undefined;
    const fault =
      parsed instanceof Error ? code(parsed.message.replace('error parsing regexp: ', '').replaceAll('`', '')) : tooNew;
    if (!fault) return;
    const message = `The pattern of ${nameOf(node)} is not in Go's RE2 syntax: ${fault}.`;
    const remedy = ADVICE.find(([marker]) => marker.test(pattern))?.[1];
    stage.add(node, ['pattern'], 'FieldValueInvalid', 'invalid-pattern', message, remedy ? { remedy } : undefined);
  };
}
