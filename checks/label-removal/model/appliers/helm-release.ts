import { jsonEqual, stringAt } from '../../../core/json.ts';
import { merged } from '../key-maps.ts';
import { isOnTemplate } from '../maps.ts';
import type { ApplierModel, Sent, Stored, Unwritten } from '../types.ts';

// What Helm does around a write, whether it then patches the object or applies it server-side.

const HOOK = 'helm.sh/hook';
const MANAGED_BY = 'app.kubernetes.io/managed-by';
const RELEASE_KEYS = ['meta.helm.sh/release-name', 'meta.helm.sh/release-namespace'];

const IN_CRDS: Unwritten = {
  reason: "Helm never upgrades a file in a chart's `crds/` folder",
  remedy: 'apply the file with `kubectl apply --server-side` before the upgrade, or move it to `templates/`',
};

export function isHelmKey(key: string): boolean {
  return key === MANAGED_BY || RELEASE_KEYS.includes(key);
}

export function isHelmHook({ manifest }: Sent): boolean {
  return stringAt(manifest.value, 'metadata', 'annotations', HOOK) !== undefined;
}

/** Helm adds its own keys to each object from `templates/`. In doing so it turns the nulls of those maps into `""`. */
function stamped(sent: Sent, before: Stored | undefined): Sent {
  if (sent.isChartCrd || isHelmHook(sent)) return sent;
  const release = RELEASE_KEYS.map((key) => [key, before?.maps.annotations.get(key) ?? '(set by Helm)'] as const);
  const maps = sent.maps.map((map) => {
    if (isOnTemplate(map.name)) return map;
    const strings = merged(map.strings, map.name === 'labels' ? [[MANAGED_BY, 'Helm']] : release);
    return { ...map, strings, entries: strings };
  });
  return { ...sent, maps };
}

export function inHelmRelease(model: ApplierModel): ApplierModel {
  return {
    ...model,
    handling: (sent) => ({ ...model.handling(sent), ...(sent.isChartCrd && { skipsEdits: IN_CRDS }) }),
    isOwnKey: isHelmKey,
    // Its marks would have shown it, and only a file of `crds/` has none.
    isUnlikely: ({ isChartCrd }) => !isChartCrd,
    create: (sent, circumstances) => model.create(stamped(sent, undefined), circumstances),
    update(before, sent, circumstances) {
      if (isHelmHook(sent)) {
        const caveats = [`It is a hook (\`${HOOK}\`), so it is created anew each time that it runs.`];
        return { ...model.create(sent, circumstances), caveats };
      }
      if (!sent.isChartCrd) return model.update(before, stamped(sent, before), circumstances);
      const old = circumstances.previous?.manifest.value;
      const isPartOfMore = old !== undefined && !jsonEqual(old.spec, sent.manifest.value.spec);
      return { stored: before, causes: [], unwritten: { ...IN_CRDS, isPartOfMore } };
    },
  };
}
