import { causeRule } from '../../findings/cause-rule.ts';
import { nameOf } from '../../model/crd/cause.ts';

export default causeRule({
  id: 'structural-crds/misplaced-old-self',
  severity: 'error',
  summary: '`oldSelf` where the server has no old value to give, or `optionalOldSelf` without it.',
  clause: 'cel',
  messages: {
    'old-self-unpaired': ({ name, list: items }) =>
      `A rule on ${name} reads \`oldSelf\`, but the items of ${nameOf(items)} have no keys. The server cannot tell which old item each one replaces.`,
    'optional-old-self-unused': ({ name }) =>
      `A rule on ${name} sets \`optionalOldSelf\`, but does not read \`oldSelf\`.`,
  },
  remedy:
    'Give the list `x-kubernetes-list-type: map` and `x-kubernetes-list-map-keys`, or move the rule up to the list.',
  remedies: { 'optional-old-self-unused': 'Remove `optionalOldSelf`.' },
  inGo: 'Change the `+kubebuilder:validation:XValidation` marker, or give the list `+listType=map` and `+listMapKey`.',
});
