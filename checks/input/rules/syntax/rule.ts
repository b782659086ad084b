import type { Rule } from '../../../core/convention.ts';
import { textOf } from '../../../core/source.ts';
import { fixFrom, replaceSpan } from '../../edits.ts';
import { straightened } from '../../lookalikes.ts';
import type { InputAnalysis } from '../../reading.ts';

const REMEDIES: [reason: RegExp, remedy: string][] = [
  [/^tab /, 'Indent with spaces.'],
  [/indentation/, 'Line this up with its siblings, or quote a value above it that holds `: `.'],
  [/colon is missed|multiline key/, 'Look for a missing `:` on this line or the one above.'],
  [/quoted scalar/, 'Close the quotation mark that opens above.'],
  [/flow collection/, 'Look for a missing comma or closing bracket here or above.'],
  [/alias/, 'Quote a value that starts with `*`, or define the anchor above it in the same document.'],
  [/single document/, 'Remove the `...` line, or put `---` before the next document.'],
  [/null byte|non-printable/, 'Remove control characters such as terminal colours, and save the file as UTF-8.'],
];

/** The parser quotes an alias or a tag as far as it read it, which may be a piece of a password. */
const QUOTED_INPUT = /(?<=alias|handle) ".*| !<.*|(?<=characters|malformed): .*/s;

export default {
  id: 'input/syntax',
  severity: 'error',
  summary: 'YAML or JSON that does not parse.',
  clause: 'read-as-kubectl',
  leavesUnjudged: true,
  *find({ faults }) {
    for (const fault of faults) {
      if (fault.type !== 'syntax') continue;
      const { at, within, reason, lookalike } = fault;
      if (lookalike) {
        yield {
          at,
          within,
          message: `This is a ${lookalike}, as chat windows and word processors insert, so the document cannot be read as it looks.`,
          remedy:
            'Replace non-breaking spaces with plain spaces and curly quotes with straight ones, or copy from the file itself.',
          fixes: at.source.role
            ? []
            : fixFrom('Use plain spaces and quotes', false, replaceSpan(within, straightened(textOf(within)))),
        };
      } else {
        yield {
          at,
          within,
          message: `This does not parse: ${reason
            .replace(QUOTED_INPUT, '')
            .replace(/[`\p{Cc}]/gu, ' ')
            .slice(0, 200)}. The document was not checked.`,
          remedy:
            REMEDIES.find(([pattern]) => pattern.test(reason))?.[1] ??
            'Fix the YAML or JSON here or on the line above.',
        };
      }
    }
  },
} satisfies Rule<InputAnalysis>;
