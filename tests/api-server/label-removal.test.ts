import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { anyMap, contents, interference, KINDS, manifestOf, validMap } from '../support/label-histories.ts';
import { comparable } from '../support/label-keys.ts';
import { startCluster } from './cluster.ts';

const HISTORIES = Number(process.env.DIFFERENTIAL_HISTORIES ?? 240);
const SEED = Number(process.env.DIFFERENTIAL_SEED ?? 1);
const APPLY_PATCH = 'application/apply-patch+yaml';

const MONITOR_CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'servicemonitors.monitoring.coreos.com' },
  spec: {
    group: 'monitoring.coreos.com',
    scope: 'Namespaced',
    names: { kind: 'ServiceMonitor', plural: 'servicemonitors' },
    versions: [
      {
        name: 'v1',
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
};

const step = (map) =>
  fc.record({
    content: contents(map),
    switchesApplier: fc.integer({ min: 0, max: 5 }).map((roll) => roll === 0),
    force: fc.boolean(),
    before: fc.array(interference, { maxLength: 2 }),
  });
const history = fc.record({
  kind: fc.constantFrom(...Object.keys(KINDS)),
  applier: fc.constantFrom('client-side', 'server-side'),
  steps: fc.tuple(step(validMap), step(anyMap), step(anyMap)),
});

const tally = { applies: 0, fromOldManifest: 0, refused: 0 };
let cluster;

beforeAll(async () => {
  cluster = await startCluster();
  await cluster.kubectl(['apply', '-f', '-'], JSON.stringify(MONITOR_CRD));
  await cluster.kubectl(['wait', '--for=condition=Established', `crd/${MONITOR_CRD.metadata.name}`]);
});
afterAll(() => cluster?.stop());

function addressOf({ apiVersion, kind, metadata: { name, namespace } }) {
  const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`;
  return `${root}${namespace ? `/namespaces/${namespace}` : ''}/${kind.toLowerCase()}s/${name}`;
}

async function liveOf(manifest) {
  const { status, body } = await cluster.request('GET', addressOf(manifest));
  return status === 200 ? body : undefined;
}

function keysOf(object) {
  const path = KINDS[object.kind].template;
  const template = path?.reduce((value, field) => value[field], object).metadata ?? {};
  const { labels = {}, annotations = {} } = object.metadata;
  const ofTemplate = { templateLabels: template.labels ?? {}, templateAnnotations: template.annotations ?? {} };
  return { labels, annotations, ...(path && ofTemplate) };
}

/** Leaves out what the server generates: a Job's uid and name labels, and a DaemonSet's generation. */
function predictable(maps) {
  const generated = /(?:controller-uid|job-name)$|^deprecated\.daemonset\./;
  return JSON.parse(JSON.stringify(comparable(maps), (key, value) => (generated.test(key) ? undefined : value)));
}

async function interfere(manifest, { by, onTemplate, map, key, value }) {
  const { apiVersion, kind, metadata } = manifest;
  const path = (onTemplate && KINDS[kind].template) || [];
  const edit = path.reduceRight((inner, field) => ({ [field]: inner }), { metadata: { [map]: { [key]: value } } });
  const body = { apiVersion, kind, ...edit, metadata: { name: metadata.name, ...edit.metadata } };
  const isApply = by === 'apply' && value !== null;
  const query = isApply ? 'fieldManager=other-applier&force=true' : 'fieldManager=other-controller';
  await cluster.request(
    'PATCH',
    `${addressOf(manifest)}?${query}`,
    body,
    isApply ? APPLY_PATCH : 'application/merge-patch+json',
  );
}

async function predict(next, old, role, options) {
  const inputs = [{ name: 'next.json', text: JSON.stringify(next) }];
  if (old) inputs.push({ name: 'old.json', text: JSON.stringify(old), role });
  const { verdicts, findings } = await check(inputs, options);
  const [{ refused, result }] = verdicts;
  return { outcome: { refused, result: predictable(result) }, rules: findings.map(({ rule }) => rule) };
}

async function replay({ kind, applier: usual, steps, name }, { expect }) {
  // The manifest that alone made the live object, while there is one.
  let origin;
  for (const { content, switchesApplier, force, before } of steps) {
    const next = manifestOf(kind, name, content);
    const applier = switchesApplier === (usual === 'client-side') ? 'server-side' : 'client-side';
    const edits = (await liveOf(next)) ? before : [];
    for (const edit of edits) await interfere(next, edit);
    const live = await liveOf(next);
    const flags = applier === 'server-side' ? ['--server-side', `--force-conflicts=${force}`] : [];
    const { code, stderr } = await cluster.kubectl(['apply', '-f', '-', ...flags], JSON.stringify(next));
    const real = { refused: code !== 0, result: code === 0 ? predictable(keysOf(await liveOf(next))) : null };
    const story = JSON.stringify({ applier, force, next, live, stderr });

    const { outcome, rules } = await predict(next, live, 'live', { applier, force });
    expect.soft(outcome, story).toEqual(real);
    tally.applies++;
    if (origin?.applier === applier && edits.length === 0) {
      expect.soft((await predict(next, origin.manifest, 'previous', { applier, force })).outcome, story).toEqual(real);
      tally.fromOldManifest++;
    }
    if (real.refused) {
      const decoded = (await check([{ name: 'error.txt', text: stderr }])).findings.map(({ rule }) => rule);
      expect
        .soft(
          decoded.filter((rule) => rules.includes(rule)),
          story,
        )
        .not.toEqual([]);
      tally.refused++;
    }
    origin = !live && !real.refused ? { manifest: next, applier } : undefined;
  }
}

describe.concurrent('predicts what kubectl apply does', () => {
  const histories = fc.sample(history, { numRuns: HISTORIES, seed: SEED });
  it.for(histories.map((each, index) => ({ ...each, name: `history-${index}` })))('$name: $kind', replay);
});

it('has met refusals, and upgrades from an old manifest alone', () => {
  console.info(tally);
  expect(Math.min(tally.refused, tally.fromOldManifest)).toBeGreaterThan(HISTORIES / 10);
});
