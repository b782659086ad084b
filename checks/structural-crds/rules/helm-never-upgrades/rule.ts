import { code } from '../../../core/wording.ts';
import { inCrd, updateRule } from '../../findings/update-problems.ts';

export default updateRule({
  id: 'structural-crds/helm-never-upgrades',
  severity: 'note',
  summary: "A changed CRD in a Helm chart's `crds/` folder.",
  remedy: 'Tell users to apply the CRD before `helm upgrade`, or ship it from `templates/` or in a chart of its own.',
  *inspect(update) {
    if (!update.isLeftByHelm) return;
    yield {
      ...inCrd(update, ['metadata', 'name']),
      message: `${code(update.crd.manifest.ref.name)} has changed, but Helm never upgrades a chart's \`crds/\`. Clusters that have the chart keep the old CRD.`,
    };
  },
});
