import { causeRule } from '../../findings/cause-rule.ts';
import { undeclaredProblems } from '../../findings/resource-problems.ts';
import { failsServerSide } from '../../model/values/prune.ts';

export default causeRule({
  id: 'structural-crds/pruned-field',
  severity: 'warning',
  summary: 'A field of a custom resource that the API server drops.',
  clause: 'pruning',
  remedy: 'Check its name and its indentation.',
  find: ({ resources }) =>
    undeclaredProblems(resources, false, (name, field) => {
      const strict = failsServerSide(field)
        ? '`kubectl apply` and server-side apply refuse'
        : '`kubectl apply` refuses';
      return `${name} is an unknown field. Under \`oc apply\`, or from a controller, the API server drops it and stores the rest. ${strict} the resource instead.`;
    }),
});
