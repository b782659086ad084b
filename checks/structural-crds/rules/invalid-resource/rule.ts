import { causeRule } from '../../findings/cause-rule.ts';
import { failureProblems } from '../../findings/resource-problems.ts';

export default causeRule({
  id: 'structural-crds/invalid-resource',
  severity: 'error',
  summary: 'A custom resource that the schema of its CRD refuses.',
  clause: 'pruning',
  remedy: 'Change the value. If it is right as it is, change the schema in the CRD.',
  find: ({ resources }) => failureProblems(resources, undefined),
});
