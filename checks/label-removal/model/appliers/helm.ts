import { type JsonObject, objectAt } from '../../../core/json.ts';
import { differingKeys, eachMap } from '../key-maps.ts';
import { isBookkeeping, isSetByCluster } from '../keys.ts';
import { isOnTemplate, TEMPLATE_MAPS } from '../maps.ts';
import { patched } from '../server/patch.ts';
import { submit } from '../server/submit.ts';
import type { ApplierModel, Sent, Stored } from '../types.ts';
import { inHelmRelease, isHelmKey } from './helm-release.ts';
import { basisOf, WITH_WORKLOADS } from './recorded-kinds.ts';

/** The groups that Helm has Go types for. For any other kind, its patch ignores the live object. */
const TYPED_GROUP =
  /^(?:[a-z]*|(?:admissionregistration|apiextensions|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/;

function targetOf({ manifest: { value }, maps }: Sent): JsonObject {
  const own = maps
    .filter(({ name }) => !isOnTemplate(name))
    .map(({ name, strings }) => [name, Object.fromEntries(strings)]);
  return { ...value, metadata: { ...objectAt(value, 'metadata'), ...Object.fromEntries(own) } };
}

/** A key that the manifest lacks may have been Helm's. A two-way patch may also leave out one that it has. */
function dependsOnLastRelease(live: Stored, { maps }: Sent, isTwoWay: boolean): boolean {
  return maps.some(({ name, strings }) =>
    differingKeys(live.maps[name], strings).some(
      (key) => (isTwoWay || !strings.has(key)) && !isSetByCluster(key) && !isBookkeeping(key) && !isHelmKey(key),
    ),
  );
}

export const helm: ApplierModel = inHelmRelease({
  handling: (sent) => ({ basis: basisOf(sent, WITH_WORKLOADS), removedByNull: TEMPLATE_MAPS }),

  create: (sent) => submit(sent, { maps: eachMap(sent, ({ strings }) => strings) }),

  update(before, sent, { previous }) {
    const patch = {
      last: previous?.manifest.value,
      next: targetOf(sent),
      isTwoWay: !TYPED_GROUP.test(sent.manifest.group),
    };
    const { cleared, ...draft } = patched(before, sent, patch);
    if (previous) return { ...submit(sent, draft, before), cleared };
    const write = submit(sent, { maps: draft.maps }, before);
    const doubt = "Helm goes by the last release's manifest; add the output of `helm get manifest` as the old version";
    return dependsOnLastRelease(before, sent, patch.isTwoWay)
      ? { ...write, doubt, isUndecided: write.causes.length === 0 }
      : write;
  },

  remembers: (_, { previous }) => previous !== undefined,
});
