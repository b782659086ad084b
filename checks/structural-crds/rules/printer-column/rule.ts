import { code, list } from '../../../core/wording.ts';
import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/printer-column',
  severity: 'error',
  summary: 'A printer column with a bad name, type, format or path.',
  clause: 'definition',
  messages: {
    'column-key-invalid'({ column, key, value, allowed }) {
      const found = allowed ? `the ${key} ${code(value)}` : `the path ${code(value)}, which does not start with a dot`;
      return `${column ? `The column ${code(column)}` : 'A column'} has ${value ? found : `no \`${key}\``}.`;
    },
  },
  remedy: 'Give the column a `name`, a `type` and a `jsonPath` that starts with a dot.',
  remedies: {
    'column-key-invalid'({ key, allowed }) {
      if (allowed) return `${key === 'format' ? 'Remove it, or use' : 'Use'} ${list(allowed.map(code), 'or')}.`;
      return key === 'name'
        ? 'Add the heading to print.'
        : `Set \`${key}\`, spelt just so, to a path that starts with a dot, such as \`.spec.size\`.`;
    },
  },
  inGo: 'Correct `name`, `type`, `format` or `JSONPath` in `+kubebuilder:printcolumn`.',
});
