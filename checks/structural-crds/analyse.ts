import { groupBy, memoised } from '../core/collections.ts';
import type { Model } from '../core/convention.ts';
import { judged } from '../core/coverage.ts';
import { inventoryOf } from '../platform/inventory/index.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import { analyseCrds } from './analyse-crds.ts';
import type { Analysis, Fault, InputCrd } from './analysis.ts';
import { faultsOf } from './findings/faults.ts';
import { releaseFaults } from './findings/releases.ts';
import { droppedBy } from './model/decoding/dropped-keys.ts';
import { copiesAmong } from './read/copies.ts';
import { isCrd } from './read/kinds.ts';
import { rules } from './rule-list.ts';
import type { CrdUpdateVerdict, CrdVerdict, ResourceVerdict } from './verdict.ts';
import { type OnCrd, withCopiesMarked } from './verdicts/copies.ts';
import { crdVerdict } from './verdicts/crd.ts';
import { releaseLimits } from './verdicts/releases.ts';
import { resourceVerdict } from './verdicts/resource.ts';
import { stoppedUpgrades, updateVerdict } from './verdicts/update.ts';

const NO_RESOURCES: Analysis['resources'] = { judged: [], withoutCrd: [], claims: [] };
const NOTHING_PASTED: Analysis['pasted'] = { faults: [], recognised: [], refused: new Map(), confirmed: new Set() };

function dependsOnApplier({ update, droppedKeys, newerKeys, server, appliedBytes }: InputCrd): boolean {
  return (
    update !== undefined || appliedBytes !== undefined || droppedKeys.length + droppedBy(server, newerKeys).length > 0
  );
}

/** Keeps a result for as long as `analyseCrds` gives the same object for a CRD. */
function keeping<Result>(): (crd: InputCrd, compute: () => Result) => Result {
  const known = new WeakMap<InputCrd, Result>();
  return (crd, compute) => memoised(compute, known)(crd);
}

const [keptFaults, keptVerdicts] = [keeping<Fault[]>(), keeping<OnCrd[]>()];

export const model: Model<Analysis, CrdVerdict | CrdUpdateVerdict | ResourceVerdict> = {
  rules,
  async analyse(workspace) {
    const manifests = workspace.manifests.filter(isCrd);
    const copies = copiesAmong(manifests, workspace);
    const texts = messageTexts(workspace);
    const hasTwins = manifests.some((manifest) => inventoryOf(workspace).upgradesTo(manifest).length > 0);
    // A CRD alone needs none of these, and loading is most of a short run.
    const [ofMessages, ofUpdates, ofResources] = await Promise.all([
      texts.length > 0 ? import('./analyse-messages.ts') : undefined,
      hasTwins ? import('./analyse-updates.ts') : undefined,
      workspace.manifests.length > manifests.length ? import('./analyse-resources.ts') : undefined,
    ]);
    const quotes = ofMessages?.quotesIn(texts) ?? new Map();
    const crds = analyseCrds(manifests, copies, quotes.size > 0, workspace, ofUpdates?.analyseUpdate);
    const resources = ofResources?.analyseResources(workspace, crds) ?? NO_RESOURCES;
    const pasted = ofMessages?.analyseMessages(quotes, crds, resources.judged) ?? NOTHING_PASTED;
    const ofCrd = (crd: InputCrd): Fault[] => keptFaults(crd, () => [...faultsOf(crd), ...releaseFaults(crd, pasted)]);
    const faults = groupBy([...crds.flatMap(ofCrd), ...pasted.faults], ({ rule }) => rule);
    return { crds, copies, resources, pasted, faults };
  },
  verdicts({ crds, copies, resources, pasted }) {
    const ofCrd = (crd: InputCrd): OnCrd[] =>
      keptVerdicts(crd, () => [updateVerdict(crd, pasted) ?? [], crdVerdict(crd, pasted)].flat());
    return [
      ...withCopiesMarked(crds.flatMap(ofCrd), copies),
      ...resources.judged.map((resource) => resourceVerdict(resource, pasted)),
    ];
  },
  claims: ({ crds, resources, pasted }) => [
    ...pasted.recognised,
    ...resources.claims,
    ...crds.flatMap(
      ({ update }) => update?.objects.map(({ manifest }) => judged(manifest.span, 'existing-object')) ?? [],
    ),
  ],
  optionsRead: ({ crds, resources }) => [
    ...(crds.length + resources.judged.length > 0 ? (['release'] as const) : []),
    ...(crds.some(dependsOnApplier) || resources.judged.some(({ pruned }) => pruned.length > 0)
      ? (['applier'] as const)
      : []),
  ],
  failedUpgrades: ({ crds }) => crds.flatMap(stoppedUpgrades),
  limits: ({ crds }) => crds.flatMap(releaseLimits),
};
