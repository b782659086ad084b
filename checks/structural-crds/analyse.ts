import { groupBy } from '../core/collections.ts';
import type { Model } from '../core/convention.ts';
import { judged } from '../core/coverage.ts';
import type { Workspace } from '../core/workspace.ts';
import { analyseResources } from './analyse-resources.ts';
import type { Analysis, InputCrd, Pasted } from './analysis.ts';
import { faultsOf } from './findings/faults.ts';
import { releaseFaults } from './findings/releases.ts';
import type { Resources } from './model/admission/analysis.ts';
import { isCrd, textsWithMessages } from './read/subjects.ts';
import { rules } from './rule-list.ts';
import type { CrdUpdateVerdict, CrdVerdict, ResourceVerdict } from './verdict.ts';
import { crdVerdict } from './verdicts/crd.ts';
import { releaseLimits } from './verdicts/releases.ts';
import { resourceVerdict } from './verdicts/resource.ts';
import { updateVerdicts } from './verdicts/update.ts';

async function analyseCrds(workspace: Workspace): Promise<InputCrd[]> {
  const manifests = workspace.manifests.filter(isCrd);
  return manifests.length > 0 ? (await import('./analyse-crds.ts')).analyseCrds(manifests, workspace) : [];
}

async function analyseMessages(workspace: Workspace, crds: InputCrd[], { judged }: Resources): Promise<Pasted> {
  const texts = textsWithMessages(workspace);
  if (texts.length === 0) return { faults: [], recognised: [], refused: new Map(), confirmed: new Set() };
  return (await import('./analyse-messages.ts')).analyseMessages(texts, crds, judged);
}

export const model: Model<Analysis, CrdVerdict | CrdUpdateVerdict | ResourceVerdict> = {
  rules,
  async analyse(workspace) {
    const crds = await analyseCrds(workspace);
    const resources = await analyseResources(workspace, crds);
    const pasted = await analyseMessages(workspace, crds, resources);
    const faults = [...crds.flatMap((crd) => [...faultsOf(crd), ...releaseFaults(crd, pasted)]), ...pasted.faults];
    return { crds, resources, pasted, faults: groupBy(faults, ({ cause }) => cause.rule) };
  },
  verdicts: ({ crds, resources, pasted }) => [
    ...crds.flatMap((crd) => [...updateVerdicts(crd, pasted), crdVerdict(crd, pasted)]),
    ...resources.judged.map((resource) => resourceVerdict(resource, pasted)),
  ],
  claims: ({ crds, resources, pasted }) => [
    ...pasted.recognised,
    ...resources.skipped,
    ...resources.consulted.map(({ span }) => judged(span, 'crd-of-resource')),
    ...crds.flatMap(
      ({ update }) => update?.objects.map(({ manifest }) => judged(manifest.span, 'existing-object')) ?? [],
    ),
  ],
  optionsRead: ({ crds, resources }) => (crds.length + resources.judged.length > 0 ? ['release'] : []),
  limits: ({ crds }) => crds.flatMap(releaseLimits),
};
