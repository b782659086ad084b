import { apply } from '../server/apply.ts';
import type { ApplierModel, Circumstances, FieldOwner, Sent, Stored, Write } from '../types.ts';
import { inHelmRelease } from './helm-release.ts';
import { basisOf, WITH_WORKLOADS } from './recorded-kinds.ts';

const FLUX_HELM = 'helm-controller';

function applyAsHelm(before: Stored | undefined, sent: Sent, circumstances: Circumstances): Write {
  // Helm has no option for its field manager. Only Flux runs it under another name.
  const isFlux = circumstances.fieldManager === FLUX_HELM;
  const manager = isFlux ? FLUX_HELM : 'helm';
  // On moving a release to server-side apply, Helm takes over what it had patched in.
  const adoptsFirst = (owner: FieldOwner): boolean => owner.manager === manager;
  return apply(before, sent, { manager, adoptsFirst, alwaysForces: isFlux }, circumstances);
}

export const helmServerSide: ApplierModel = inHelmRelease({
  handling: (sent) => ({ basis: basisOf(sent, WITH_WORKLOADS) }),
  create: (sent, circumstances) => applyAsHelm(undefined, sent, circumstances),
  update: applyAsHelm,
});
