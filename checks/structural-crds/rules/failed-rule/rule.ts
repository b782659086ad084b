import { causeRule } from '../../findings/cause-rule.ts';
import { failureProblems } from '../../findings/resource-problems.ts';

export default causeRule({
  id: 'structural-crds/failed-rule',
  severity: 'error',
  summary: 'A custom resource that breaks a CEL rule of its CRD.',
  clause: 'cel',
  remedy: 'Change the value so that the rule holds. If the value is right, change the rule in the CRD.',
  find: ({ resources }) => failureProblems(resources, 'rule'),
});
