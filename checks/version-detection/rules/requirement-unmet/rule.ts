import type { Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import { installRange } from '../../wording.ts';

export default {
  id: 'version-detection/requirement-unmet',
  severity: 'error',
  summary: 'The pasted cluster does not meet a requirement of the bundle.',
  clause: 'my-cluster',
  *find({ bundles, decoded }) {
    for (const { clusterChecks = [], releases, installModes } of bundles) {
      const { refused, supported } = installModes;
      if (refused && supported?.length) {
        yield {
          ...installModes.site,
          message: `The OperatorGroup asks for the install mode ${list(refused.map(code), 'or')}, and this operator supports only ${list(supported.map(code))}. Its ClusterServiceVersion fails.`,
          remedy:
            'Change `spec.targetNamespaces` of the OperatorGroup. Without that field, it asks for all namespaces.',
        };
      }
      const range = releases.some(({ installs }) => installs)
        ? ` It installs on OpenShift ${installRange(releases)}.`
        : '';
      for (const { site, answer, reason, blame } of clusterChecks) {
        // A fault of the bundle itself has a rule of its own.
        if (answer !== 'no' || blame === 'bundle') continue;
        yield blame === 'paste'
          ? {
              ...site,
              severity: 'warning',
              message: reason,
              remedy: 'Check that the version was pasted whole: it has three numbers.',
            }
          : {
              ...site,
              message: reason,
              remedy: `Install it on a cluster that has what it needs, or use another version of the operator.${range}`,
            };
      }
    }
    yield* decoded('requirement-unmet');
  },
} satisfies Rule<Analysis>;
