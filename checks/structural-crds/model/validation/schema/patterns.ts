import { inNode, invalid } from '../../crd/cause.ts';
import type { Schema } from '../../crd/schema.ts';
import { parsePattern } from '../../patterns/re2.ts';
import { withShortClassNames } from '../../patterns/unicode-names.ts';
import type { Stage } from './stage.ts';

/** Older servers take `\p{Old_Italic}`, which the looser matching of names no longer finds. */
const SCRIPT_OF_TWO_WORDS = /\\[pP]\{\^?[A-Z][a-z]{1,20}_(?!Letter|Mark|Number|Punct|Symbol|Separator)[A-Z]\w{1,30}\}/g;

const QUOTED = /\\Q.*?(?:\\E|$)/gs;

/** Adds a cause if the node's pattern is not in Go's syntax, or in syntax that Go gained late. */
export function checkPattern(node: Schema, { causes, server }: Stage): void {
  const { pattern: value } = node;
  const judged = server.takesLongUnicodeClasses ? value : value.replace(SCRIPT_OF_TWO_WORDS, '\\pL');
  const [parsed, bare] = [parsePattern(judged), judged.replace(QUOTED, '')];
  const refuse = (detail: Parameters<typeof invalid>[1]): unknown =>
    causes.push(invalid(inNode(node, 'pattern'), detail));
  if (parsed instanceof Error) refuse({ code: 'pattern-syntax', value, fault: parsed.message });
  else if (withShortClassNames(bare) !== bare || /\\[pP]\{\^?(?:Ascii|Assigned|LC|Cn)\}/.test(bare)) {
    refuse({ code: 'pattern-long-unicode-class', value, givenBy: (each) => !each.takesLongUnicodeClasses });
  } else if (/(?<!\\)\(\?<\w/.test(bare)) {
    refuse({ code: 'pattern-short-named-group', value, givenBy: (each) => !each.takesShortNamedGroups });
  }
}
