import type { GitOpsTool } from './tool.ts';

// From gitops-engine/pkg/sync (hook/, sync_context.go) and util/argo/resource_tracking.go, at argo-cd@37ee009.

const HOOK = /^argocd\.argoproj\.io\/hook$/;
const HELM_HOOK = /^helm\.sh\/hook$/;
const DELETE_POLICY = /^(?:argocd\.argoproj\.io|helm\.sh)\/hook-delete-policy$/;
const OPTIONS = /^argocd\.argoproj\.io\/sync-options$/;
const PHASE = /^(?:PreSync|Sync|PostSync|SyncFail)$/;
const HELM_PHASE = /^(?:pre|post)-(?:install|upgrade)$/;
const TRACKING_ID = 'argocd.argoproj.io/tracking-id';
const INSTANCE = 'app.kubernetes.io/instance';

type Has = (key: RegExp, value?: RegExp) => boolean;

const runsInSync = (has: Has): boolean => has(HOOK, PHASE) || (!has(HOOK, /^Skip$/) && has(HELM_HOOK, HELM_PHASE));
/** A hook that is deleted only when it fails is still there at the next sync, and is patched like any object. */
const isDeleted = (has: Has): boolean => !has(DELETE_POLICY) || has(DELETE_POLICY, /before-?hook|succeeded/i);
const isRecreated = (has: Has): boolean => runsInSync(has) && isDeleted(has);

export const argoCd: GitOpsTool = {
  name: 'Argo CD',
  appliers: ['client-side', 'server-side'],
  managers: ['argocd-controller', 'argocd-application-controller'],
  domain: 'argocd.argoproj.io/',
  reads: ['annotations'],
  neverRecreates: ['Namespace', 'CustomResourceDefinition.apiextensions.k8s.io'],
  rows: [
    { key: HOOK, when: isRecreated, effect: 'recreate' },
    { key: HOOK, when: runsInSync, effect: 'none' },
    { key: HOOK, effect: 'skip' },
    { key: HELM_HOOK, value: /^crd-install$/, effect: 'none' },
    { key: HELM_HOOK, when: isRecreated, effect: 'recreate' },
    { key: HELM_HOOK, when: runsInSync, effect: 'none' },
    { key: HELM_HOOK, effect: 'skip' },
    { key: OPTIONS, value: /^Replace=true$/, effect: 'replace', onLive: 'replace' },
    { key: OPTIONS, value: /^Force=true$/, effect: 'recreate-if-refused', onLive: 'recreate-if-refused' },
    { key: OPTIONS, value: /^ServerSideApply=true$/, effect: 'server-side' },
    { key: OPTIONS, value: /^ServerSideApply=false$/, effect: 'client-side' },
    {
      key: OPTIONS,
      value: /^(?:Prune|PruneLast|Delete|Validate|SkipDryRunOnMissingResource|ApplyOutOfSyncOnly|Replace|Force)=/,
      effect: 'none',
    },
    {
      key: /\/(?:sync-wave|hook-delete-policy|compare-options|tracking-id|installation-id|deletion-approved|ignore-[\w-]+)$/,
      effect: 'none',
    },
    // These speak to Argo CD about one of its own Applications.
    { key: /\/(?:refresh|hydrate|manifest-generate-paths|skip-reconcile|managed-by-url)$/, effect: 'none' },
  ],
  trackingKeys({ labels, annotations }) {
    const [application] = annotations.get(TRACKING_ID)?.split(':') ?? [];
    const instance = labels.get(INSTANCE);
    // Beside the annotation, the label is Argo CD's only if it names the same application.
    const tracksByLabel = instance !== undefined && (application?.startsWith(instance) ?? true);
    return [TRACKING_ID, 'argocd.argoproj.io/installation-id', ...(tracksByLabel ? [INSTANCE] : [])];
  },
};
