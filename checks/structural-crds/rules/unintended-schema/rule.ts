import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import type { UnintendedSchema } from '../../go-types/findings/unintended.ts';

const WORDS: Record<UnintendedSchema['code'], (field: string, written: string) => [message: string, remedy: string]> = {
  'go-duration': (field) => [
    `${field} becomes an integer of nanoseconds, so the server refuses a value such as \`30s\`.`,
    'Use `metav1.Duration`, which is a string.',
  ],
  'tag-option': (field, written) => [
    `Go and controller-gen ignore the option ${written} in the tag of ${field}.`,
    'Write `omitempty` or `inline` in lower case, with no space after the comma.',
  ],
  'option-as-name': (field, written) => [
    `${field} gets the name ${written} in the schema, because a tag's first part is the name.`,
    'Put a comma before the option, and the name, if any, before the comma.',
  ],
  'same-name': (field, written) => [
    `${field} has the JSON name ${written}, as an earlier field does. The schema keeps only the later one, and Go reads neither.`,
    'Give each field a name of its own.',
  ],
};

export default {
  id: 'structural-crds/unintended-schema',
  severity: 'warning',
  summary: 'A Go field whose schema is not what its type or tag seems to say.',
  clause: 'from-go',
  *find({ goTypes }) {
    for (const { at, field, written, fixes, code: reason } of goTypes?.unintended ?? []) {
      const [message, remedy] = WORDS[reason](code(field), code(written));
      yield { at, code: reason, message, remedy, fixes };
    }
  },
} satisfies Rule<Analysis>;
