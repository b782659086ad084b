import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { addMonitorCrd, interfere, keysOf, liveOf, predictable } from '../support/label-cluster.ts';
import { anyMap, contents, interference, KINDS, manifestOf, validMap } from '../support/label-histories.ts';
import { startCluster } from './cluster.ts';

const HISTORIES = Number(process.env.DIFFERENTIAL_HISTORIES ?? 100);
const SEED = Number(process.env.DIFFERENTIAL_SEED ?? 1);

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
  await addMonitorCrd(cluster);
});
afterAll(() => cluster?.stop());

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
    const edits = (await liveOf(cluster, next)) ? before : [];
    for (const edit of edits) await interfere(cluster, next, edit);
    const live = await liveOf(cluster, next);
    const flags = applier === 'server-side' ? ['--server-side', `--force-conflicts=${force}`] : [];
    const { code, stderr } = await cluster.kubectl(['apply', '-f', '-', ...flags], JSON.stringify(next));
    const real = { refused: code !== 0, result: code === 0 ? predictable(keysOf(await liveOf(cluster, next))) : null };
    const story = JSON.stringify({ applier, force, next, live, stderr });

    const { outcome, rules } = await predict(next, live, 'live', { applier, force, fieldManager: 'kubectl' });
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

describe('with one label dropped', () => {
  const configMap = (name, labels) => ({
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name, namespace: 'default', labels },
    data: { a: 'b' },
  });
  const run = (args, object, env?) => cluster.kubectl([...args, '-f', '-'], JSON.stringify(object), env);

  it.each(['kubectl-client-side-apply', 'ci'])('takes over from %s under another field manager', async (first) => {
    const next = configMap(`moved-${first}`, { app: 'a' });
    await run(['apply', `--field-manager=${first}`], configMap(next.metadata.name, { app: 'a', tier: 'b' }));
    const options = { applier: 'server-side', fieldManager: 'ci' };
    const { outcome } = await predict(next, await liveOf(cluster, next), 'live', options);
    await run(['apply', '--server-side', '--field-manager=ci'], next);
    expect(outcome).toEqual({ refused: false, result: predictable(keysOf(await liveOf(cluster, next))) });
    expect(outcome.result.labels).toEqual({ app: 'a' });
  });

  it.each([
    ['diff -N -U3', 'unknown'],
    ['diff -N -U100000', 'good'],
  ])('reads `kubectl diff` made with `%s`', async (command, tone) => {
    await run(['apply'], configMap('diffed', { app: 'a', tier: 'b' }));
    const env = { PATH: process.env.PATH, KUBECTL_EXTERNAL_DIFF: command };
    const { stdout } = await run(['diff'], configMap('diffed', { app: 'a' }), env);
    const { verdicts } = await check([{ name: 'pasted', text: stdout }]);
    expect(verdicts, stdout).toMatchObject([
      { tone, object: { name: 'diffed' }, result: { labels: { app: 'a' } }, staysBehind: {} },
    ]);
  });
});
