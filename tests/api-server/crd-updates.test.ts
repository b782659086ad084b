// Generated updates of CRDs with stored objects, on a server with ratcheting and one without.

import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { randomUpdate } from '../support/crd-updates.ts';
import { causeKeys, crdWith, jsonInput } from '../support/custom-resources.ts';
import { randomSource } from '../support/random.ts';
import { startCluster } from './cluster.ts';
import { causesIn, SCALE, SEED, tryCrd } from './custom-resources.ts';
import { eventually } from './eventually.ts';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const BATCH = 30;

describe.each(['1.34.3', '1.29.4'])('kube-apiserver %s', (release) => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster(release);
  });
  afterAll(() => cluster?.stop());

  it('refuses a new version that differs only in `optionalOldSelf` just where the model says', async () => {
    const [crd, next] = [{}, { optionalOldSelf: true }].map((more) =>
      crdWith({ type: 'string', 'x-kubernetes-validations': [{ rule: 'oldSelf == oldSelf', ...more }] }),
    );
    crd.spec.versions.push({ ...next.spec.versions[0], name: 'v2', storage: false });
    const real = causeKeys(causesIn(await tryCrd(cluster, crd)));
    expect(real).toEqual(release === '1.29.4' ? ['spec.versions FieldValueInvalid'] : []);
    expect(causeKeys((await check([jsonInput('crd', crd)], { release })).verdicts[0].causes)).toEqual(real);
  });

  const tally = { updates: 0, refused: 0, objects: 0, harmed: 0, examples: 0 };

  async function predict({ previous, current }, objects) {
    const live = objects.map((object, index) => jsonInput(index, object, 'live'));
    const { verdicts } = await check([jsonInput('crd', current), jsonInput('crd', previous, 'previous'), ...live], {
      release,
    });
    return verdicts.find(({ type }) => type === 'crd-update');
  }

  async function compare(update) {
    const { previous, current } = update;
    const things = (version) => `/apis/${previous.spec.group}/${version}/things`;
    const created = await cluster.request('POST', CRDS, previous);
    if (created.status !== 201) return;
    await eventually(async () => (await cluster.request('GET', things('v1'))).status === 200);

    const alone = await predict(update, []);
    const shown = alone.changes.filter(({ example }) => example);
    const examples = shown.map(({ example }, index) => ({ ...example, metadata: { name: `example-${index}` } }));
    const posted = await Promise.all(
      [...examples, ...update.objects].map((each) => cluster.request('POST', things('v1'), each)),
    );
    const story = JSON.stringify(update);
    for (const { status, body } of posted.slice(0, examples.length))
      expect(status, `${story} ${body.message}`).toBe(201);
    const stored = posted.flatMap(({ status, body }) => (status === 201 ? body : []));

    // The list kind tells when the server has taken up the new CRD.
    const spec = { ...current.spec, names: { ...current.spec.names, listKind: 'NewList' } };
    const patch = [{ op: 'replace', path: '/spec', value: spec }];
    const answer = await cluster.request(
      'PATCH',
      `${CRDS}/${previous.metadata.name}`,
      patch,
      'application/json-patch+json',
    );
    tally.updates++;
    expect(alone.accepted, story).toBe(answer.status === 200);
    if (answer.status !== 'hang-up') expect(causeKeys(alone.causes), story).toEqual(causeKeys(causesIn(answer)));
    if (!alone.accepted) return void tally.refused++;
    await eventually(async () => (await cluster.request('GET', things('v1'))).body.kind === 'NewList');

    async function observe(before, version) {
      const address = `${things(version)}/${before.metadata.name}`;
      const { body: read } = await cluster.request('GET', address);
      const edit = { ...read, spec: { ...read.spec, note: 'edited' } };
      const written = await cluster.request('PUT', `${address}?dryRun=All`, edit);
      const copy = { ...read, metadata: { name: 'copy' } };
      const createdAgain = await cluster.request('POST', `${things(version)}?dryRun=All`, copy);
      const after = written.status === 200 ? written.body : read;
      return { read, written, createdAgain, loses: !holdsAllOf(after.spec, before.spec) };
    }

    const { objects } = await predict(update, stored);
    await Promise.all(
      stored.map(async (before, index) => {
        const { read, written, loses } = await observe(before, 'v1');
        const ours = objects[index];
        if (ours.editable === null) return;
        const about = `${story} ${JSON.stringify(before.spec)}`;
        expect([ours.read.spec, ours.editable, causeKeys(ours.causes)], about).toEqual([
          read.spec,
          written.status === 200,
          causeKeys(causesIn(written)),
        ]);
        if (ours.editable) expect(ours.lost.length > 0, about).toBe(loses);
        tally.objects++;
        if (!loses && ours.editable) return;
        tally.harmed++;
        if (!(await wasLockedAlready(update, before))) expect(alone.tone, about).not.toBe('good');
      }),
    );
    await Promise.all(
      shown.map(async ({ effect, version }, index) => {
        const { loses, createdAgain, written } = await observe(stored[index], version);
        const isRefused = createdAgain.status !== 201 || written.status !== 200;
        // An edit that is refused cannot show what its write would have lost.
        const showsHarm = effect === 'loses-data' ? loses || written.status !== 200 : isRefused;
        expect(showsHarm, `${story} ${JSON.stringify(shown[index])}`).toBe(true);
        tally.examples++;
      }),
    );
  }

  async function wasLockedAlready({ previous }, object) {
    return !(await predict({ previous, current: previous }, [object])).objects[0].editable;
  }

  it('agrees on the update, on each stored object and on each smallest object', async () => {
    const random = randomSource(SEED);
    for (let batch = 0; batch < 2 * SCALE; batch++) {
      const updates = random.several(BATCH, BATCH, (index) => randomUpdate(random, `u${batch}-${index}.example.com`));
      await Promise.all(updates.map(compare));
    }
    console.log(release, tally);
    for (const amount of Object.values(tally)) expect(amount).toBeGreaterThan(0);
  });
});

function holdsAllOf(now, held) {
  if (now === undefined) return false;
  if (typeof held !== 'object' || held === null) return true;
  return Object.entries(held).every(([key, item]) => holdsAllOf(now?.[key], item));
}
