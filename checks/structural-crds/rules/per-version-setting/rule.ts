import { causeRule } from '../../findings/cause-rule.ts';

export default causeRule({
  id: 'structural-crds/per-version-setting',
  severity: 'error',
  summary: 'A v1beta1 setting both for all versions and for one, or the same in each.',
  clause: 'v1beta1',
  messages: {
    'setting-twice': ({ field, value }) => `\`${field}\` is set, and so is a version's own \`${value}\`.`,
    'setting-same-in-all': ({ key, value }) =>
      `Every version has the same \`${key}\`, which v1beta1 wants once, as \`${value}\`.`,
  },
  remedy:
    'Set it once under `spec`, or differently in each version. v1 has no such rule: there each version has its own.',
  inGo: 'Pass `crd:crdVersions=v1` to controller-gen.',
});
