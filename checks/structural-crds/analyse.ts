import { groupBy } from '../core/collections.ts';
import type { Model } from '../core/convention.ts';
import { judged } from '../core/coverage.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import { analyseCrds } from './analyse-crds.ts';
import { analyseMessages } from './analyse-messages.ts';
import { analyseResources } from './analyse-resources.ts';
import type { Analysis, InputCrd } from './analysis.ts';
import { faultsOf } from './findings/faults.ts';
import { releaseFaults } from './findings/releases.ts';
import { droppedBy } from './model/decoding/dropped-keys.ts';
import { isCrd } from './read/kinds.ts';
import { rules } from './rule-list.ts';
import type { CrdUpdateVerdict, CrdVerdict, ResourceVerdict } from './verdict.ts';
import { crdVerdict } from './verdicts/crd.ts';
import { releaseLimits } from './verdicts/releases.ts';
import { resourceVerdict } from './verdicts/resource.ts';
import { updateVerdict } from './verdicts/update.ts';

function dependsOnApplier({ update, droppedKeys, newerKeys, server, appliedBytes }: InputCrd): boolean {
  return (
    update !== undefined || appliedBytes !== undefined || droppedKeys.length + droppedBy(server, newerKeys).length > 0
  );
}

export const model: Model<Analysis, CrdVerdict | CrdUpdateVerdict | ResourceVerdict> = {
  rules,
  analyse(workspace) {
    const crds = analyseCrds(workspace.manifests.filter(isCrd), workspace);
    const resources = analyseResources(workspace, crds);
    const pasted = analyseMessages(messageTexts(workspace), crds, resources.judged);
    const faults = [...crds.flatMap((crd) => [...faultsOf(crd), ...releaseFaults(crd, pasted)]), ...pasted.faults];
    return { crds, resources, pasted, faults: groupBy(faults, ({ rule }) => rule) };
  },
  verdicts: ({ crds, resources, pasted }) => [
    ...crds.flatMap((crd) => [updateVerdict(crd, pasted) ?? [], crdVerdict(crd, pasted)].flat()),
    ...resources.judged.map((resource) => resourceVerdict(resource, pasted)),
  ],
  claims: ({ crds, resources, pasted }) => [
    ...pasted.recognised,
    ...resources.claims,
    ...crds.flatMap(
      ({ update }) => update?.objects.map(({ manifest }) => judged(manifest.span, 'existing-object')) ?? [],
    ),
  ],
  optionsRead: ({ crds, resources }) => [
    ...(crds.length + resources.judged.length > 0 ? (['release'] as const) : []),
    ...(crds.some(dependsOnApplier) ? (['applier'] as const) : []),
  ],
  limits: ({ crds }) => crds.flatMap(releaseLimits),
};
