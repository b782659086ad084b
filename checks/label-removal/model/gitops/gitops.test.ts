import { describe, expect, it } from 'vitest';
import { check } from '../../../index.ts';

const input = (object, role?) => ({ name: `${role ?? 'new'}.json`, text: JSON.stringify(object), role });
const configMap = (labels, annotations = {}, more = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'widget', labels, annotations, ...more },
});
const job = (rev, annotations) => ({
  apiVersion: 'batch/v1',
  kind: 'Job',
  metadata: { name: 'migrate', labels: { app: 'a' }, annotations },
  spec: { template: { metadata: { labels: { rev } } } },
});
const fields = (keys) => Object.fromEntries(keys.map((key) => [`f:${key}`, {}]));
const owner = (manager, operation, labels, annotations = []) => ({
  manager,
  operation,
  fieldsV1: { 'f:metadata': { 'f:labels': fields(labels), 'f:annotations': fields(annotations) } },
});
const live = (labels, annotations, ...managedFields) =>
  input(configMap(labels, annotations, { uid: 'a', managedFields }), 'live');

async function run(inputs, options?) {
  const { verdicts, findings } = await check(inputs, options);
  return { ...verdicts[0], found: findings.map(({ rule }) => rule.split('/')[1]) };
}

const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const argo = (name, value) => ({ [`argocd.argoproj.io/${name}`]: value });
const flux = (name, value) => ({ [`kustomize.toolkit.fluxcd.io/${name}`]: value });
const UNDER_ARGO = { applier: 'client-side', fieldManager: 'argocd-controller' };

it.each([
  [argo('sync-options', 'Force=true,Replace=true'), { applier: 'client-side' }, 'good'],
  [argo('sync-options', 'Force=true'), UNDER_ARGO, 'good'],
  [argo('sync-options', 'Replace=true'), UNDER_ARGO, 'bad'],
  [argo('sync-options', 'Prune=false'), UNDER_ARGO, 'bad'],
  [argo('sync-options', 'Teleport=true'), UNDER_ARGO, 'unknown'],
  [argo('sync-wave', '2'), UNDER_ARGO, 'bad'],
  [argo('hook', 'PreSync, PostSync'), { applier: 'server-side' }, 'good'],
  [argo('hook', 'PreSync'), { applier: 'server-side', fieldManager: 'ci' }, 'bad'],
  [{ ...argo('hook', 'PreSync'), ...argo('hook-delete-policy', 'HookFailed') }, UNDER_ARGO, 'bad'],
  [argo('hook', 'Skip'), UNDER_ARGO, 'unknown'],
  [{ 'helm.sh/hook': 'pre-upgrade' }, UNDER_ARGO, 'good'],
  [{ 'helm.sh/hook': 'pre-upgrade' }, { applier: 'client-side' }, 'bad'],
  [{ 'helm.sh/hook': 'test' }, UNDER_ARGO, 'unknown'],
  [flux('force', 'Enabled'), { applier: 'server-side' }, 'good'],
  [flux('force', 'enabled'), { applier: 'client-side' }, 'bad'],
  [flux('ssa', 'Ignore'), { applier: 'server-side' }, 'unknown'],
  [flux('ssa', 'Sometimes'), { applier: 'server-side' }, 'unknown'],
  [flux('prune', 'disabled'), { applier: 'server-side' }, 'bad'],
])("judges a change to a Job's template with %j and %j as %s", async (annotations, options, expected) => {
  const { tone, found } = await run([input(job('b', annotations)), input(job('a', annotations), 'previous')], options);
  expect([tone, found]).toEqual([expected, expected === 'bad' ? ['selector-changed'] : []]);
});

describe('Argo CD', () => {
  const tracked = (instance, extra = {}) => {
    const labels = { app: 'a', 'app.kubernetes.io/instance': instance };
    const annotations = argo('tracking-id', 'apps:/ConfigMap:w/widget');
    const lastApplied = { [LAST_APPLIED]: JSON.stringify(configMap(labels, annotations)) };
    return live(
      { ...labels, ...extra },
      { ...annotations, ...lastApplied },
      owner('argocd-controller', 'Update', ['app']),
    );
  };

  it.each([
    ['apps', { app: 'a', 'app.kubernetes.io/instance': 'apps' }],
    ['mine', { app: 'a' }],
  ])('keeps its tracking keys, and the instance label `%s` only if that is one', async (instance, labels) => {
    const { result, staysBehind, found } = await run([input(configMap({ app: 'a' })), tracked(instance)]);
    expect([result.labels, staysBehind, found]).toEqual([labels, {}, []]);
    expect(Object.keys(result.annotations)).toContain('argocd.argoproj.io/tracking-id');
  });

  it('wipes the keys of others with `Replace=true`', async () => {
    const next = configMap({ app: 'a' }, argo('sync-options', 'Replace=true'));
    expect((await run([input(next), tracked('apps', { team: 'b' })])).found).toEqual(['foreign-keys-wiped']);
  });
});

describe('Flux', () => {
  const ofFlux = (...labels) => owner('kustomize-controller', 'Apply', labels);
  const byHand = owner('kubectl-label', 'Update', ['tier']);

  it.each([
    [{}, [ofFlux('app', 'tier')], false, []],
    [flux('ssa', 'IfNotPresent'), [ofFlux('app', 'tier')], true, ['dropped-key-stays']],
    [{}, [ofFlux('app'), byHand], false, ['foreign-keys-wiped']],
    [flux('ssa', 'Merge'), [ofFlux('app'), byHand], true, []],
  ])('with %j, keeps or removes a label (%#)', async (annotations, owners, isKept, expected) => {
    const next = input(configMap({ app: 'a' }, annotations));
    const { result, found } = await run([next, live({ app: 'a', tier: 'web' }, annotations, ...owners)]);
    expect(['tier' in result.labels, found]).toEqual([isKept, expected]);
  });

  it('keeps the labels that name its Kustomization', async () => {
    const labels = { app: 'a', ...flux('name', 'apps') };
    const { result, found } = await run([
      input(configMap({ app: 'a' })),
      live(labels, {}, ofFlux(...Object.keys(labels))),
    ]);
    expect([result.labels, found]).toEqual([labels, []]);
  });

  it.each([
    ['helm-controller', []],
    ['helm', ['apply-conflict']],
  ])('forces conflicts, unlike Helm by itself: %s', async (manager, expected) => {
    const edited = live({ app: 'a', tier: 'edited' }, {}, owner(manager, 'Apply', ['app']), byHand);
    expect((await run([input(configMap({ app: 'a', tier: 'web' })), edited])).found).toEqual(expected);
  });
});

it.each(['ci', 'argocd-controller'])('kubectl takes over last-applied under the field manager %s', async (name) => {
  const labels = { app: 'a', tier: 'web' };
  const lastApplied = { [LAST_APPLIED]: JSON.stringify(configMap(labels)) };
  const before = live(labels, lastApplied, owner(name, 'Update', ['app', 'tier'], [LAST_APPLIED]));
  const { result } = await run([input(configMap({ app: 'a' })), before], {
    applier: 'server-side',
    fieldManager: name,
  });
  expect(result).toEqual({ labels: { app: 'a' }, annotations: {} });
});
