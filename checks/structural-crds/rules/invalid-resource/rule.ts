import type { Rule } from '../../../core/convention.ts';
import type { WithResources } from '../../resource/analysis.ts';
import { failureProblems, quotedProblems } from '../../resource/problems.ts';

export default {
  id: 'structural-crds/invalid-resource',
  severity: 'error',
  summary: 'A custom resource that the schema of its CRD refuses.',
  clause: 'pruning',
  find: ({ resources }) => [
    ...failureProblems(
      resources,
      undefined,
      'Change the value. If it is right as it is, change the schema in the CRD.',
    ),
    ...quotedProblems(resources, 'invalid-resource'),
  ],
} satisfies Rule<WithResources>;
