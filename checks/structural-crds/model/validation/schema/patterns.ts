import { code } from '../../../../core/wording.ts';
import type { Behaviour } from '../../../../platform/releases/server-profile.ts';
import { type Cause, nameOf } from '../../crd/cause.ts';
import type { Schema } from '../../crd/schema.ts';
import { parsePattern } from '../../patterns/re2.ts';
import { withShortClassNames } from '../../patterns/unicode-names.ts';
import type { Stage } from './stage.ts';

const ADVICE: [marker: RegExp, remedy: string][] = [
  [/\(\?<?[=!]/, 'RE2 has no lookaround. Put what must not match under `not: {pattern: …}`, or use a CEL rule.'],
  [/\\u[\da-f]{4}/i, 'Write `\\u00e9` as `\\x{00e9}`.'],
  [/\\Z/, 'Write `\\Z` as `\\z` or `$`.'],
  [/\\[1-9]/, 'RE2 has no backreferences. Compare the parts in a CEL rule.'],
  [/\{(?:\d{0,9},)?\d{4,9}\}/, 'A repeat may count to 1000 at most. Use `*` or `+`, with `maxLength`.'],
];

/** Older servers take `\p{Old_Italic}`, which the looser matching of names no longer finds. */
const SCRIPT_OF_TWO_WORDS = /\\[pP]\{\^?[A-Z][a-z]{1,20}_(?!Letter|Mark|Number|Punct|Symbol|Separator)[A-Z]\w{1,30}\}/g;

const QUOTED = /\\Q.*?(?:\\E|$)/gs;

/** Syntax that Go gained late: how to find it, the servers that take it, and the older spelling. */
const NEWER_SYNTAX: [(pattern: string) => boolean, Behaviour, found: string, remedy: string][] = [
  [
    (pattern) => /(?<!\\)\(\?<\w/.test(pattern),
    'takesShortNamedGroups',
    'names a group with `(?<`',
    'Write `(?P<name>…)`.',
  ],
  [
    (pattern) => withShortClassNames(pattern) !== pattern || /\\[pP]\{\^?(?:Ascii|Assigned|LC|Cn)\}/.test(pattern),
    'takesLongUnicodeClasses',
    'has a newer name for a Unicode class',
    'Use a short name, such as `\\p{Lu}`.',
  ],
];

/** Adds a cause if the node's pattern is not in Go's syntax. */
export function checkPattern(node: Schema, stage: Stage): void {
  const { pattern } = node;
  const judged = stage.server.takesLongUnicodeClasses ? pattern : pattern.replace(SCRIPT_OF_TWO_WORDS, '\\pL');
  const refuse = (found: string, more: Partial<Cause>): void =>
    stage.add(
      node,
      ['pattern'],
      'FieldValueInvalid',
      'invalid-pattern',
      `The pattern of ${nameOf(node)} ${found}.`,
      more,
    );
  const parsed = parsePattern(judged);
  if (parsed instanceof Error) {
    const fault = code(parsed.message);
    refuse(`is not in Go's RE2 syntax: ${fault}`, { remedy: ADVICE.find(([marker]) => marker.test(pattern))?.[1] });
    return;
  }
  const [, behaviour, found, remedy] = NEWER_SYNTAX.findLast(([isIn]) => isIn(judged.replace(QUOTED, ''))) ?? [];
  if (behaviour && found) refuse(found, { remedy, givenBy: (server) => !server[behaviour] });
}
