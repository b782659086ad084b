import { code } from '../../../core/wording.ts';
import { fixFrom, renameKey } from '../../../input/edits.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { undeclaredProblems } from '../../findings/resource-problems.ts';
import { unknownKeyRemedy } from '../../findings/unknown-keys.ts';

export default causeRule({
  id: 'structural-crds/unknown-field-refused',
  severity: 'error',
  summary: 'A key that the server does not know, where that makes the apply fail.',
  clause: 'decoding',
  messages: {
    'key-undeclared': ({ key }) =>
      `The server does not know ${code(key)} here, so server-side apply fails with \`field not declared in schema\`.`,
  },
  remedy: 'Check its spelling and its indentation, or remove it.',
  remedies: { 'key-undeclared': unknownKeyRemedy },
  inGo: 'Look in the patch that is applied after `controller-gen crd`, which writes only known keys.',
  find: ({ resources }) =>
    undeclaredProblems(
      resources,
      true,
      (name) => `${name} is an unknown field, so server-side apply fails with \`field not declared in schema\`.`,
    ),
  fixes: ({ path, likely }, manifest) =>
    likely ? fixFrom(`Rename it to ${code(likely)}`, false, renameKey(manifest, path, likely)) : [],
});
