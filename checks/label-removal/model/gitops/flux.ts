import type { GitOpsTool } from './tool.ts';

// From kustomize-controller@186fb3b (kustomization_controller.go), pkg@e2cfd1a (ssa/manager_apply.go) and
// helm-controller@0f61a86 (internal/postrender).

const KUSTOMIZE = 'kustomize.toolkit.fluxcd.io/';
const HELM = 'helm.toolkit.fluxcd.io/';
const keyIn = (domain: string, names: string): RegExp => new RegExp(`^${domain.replaceAll('.', '\\.')}(?:${names})$`);
const SSA = keyIn(KUSTOMIZE, 'ssa');

export const fluxKustomize: GitOpsTool = {
  name: 'Flux',
  appliers: ['server-side'],
  managers: ['kustomize-controller'],
  domain: KUSTOMIZE,
  reads: ['labels', 'annotations'],
  rows: [
    { key: SSA, value: /^Ignore$/i, effect: 'skip', onLive: 'create-only' },
    { key: keyIn(KUSTOMIZE, 'reconcile'), value: /^disabled$/i, effect: 'skip', onLive: 'create-only' },
    { key: SSA, value: /^IfNotPresent$/i, effect: 'create-only' },
    { key: SSA, value: /^Merge$/i, effect: 'keep-others', onLive: 'keep-others' },
    { key: SSA, value: /^Override$/i, effect: 'none' },
    {
      key: keyIn(KUSTOMIZE, 'force'),
      value: /^enabled$/i,
      effect: 'recreate-if-refused',
      onLive: 'recreate-if-refused',
    },
    { key: keyIn(KUSTOMIZE, 'force|reconcile|prune|substitute|decrypt|checksum|name|namespace'), effect: 'none' },
  ],
  trackingKeys: () => [`${KUSTOMIZE}name`, `${KUSTOMIZE}namespace`],
};

export const fluxHelm: GitOpsTool = {
  name: 'Flux',
  appliers: ['helm', 'helm-server-side'],
  managers: ['helm-controller'],
  domain: HELM,
  reads: ['labels', 'annotations'],
  rows: [{ key: keyIn(HELM, 'driftDetection|name|namespace'), effect: 'none' }],
  trackingKeys: () => [`${HELM}name`, `${HELM}namespace`],
};
