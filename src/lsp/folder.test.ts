import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Folder } from './folder.ts';
import { DEBOUNCE_MILLISECONDS } from './protocol.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pause = () => vi.advanceTimersByTimeAsync(DEBOUNCE_MILLISECONDS);

/** A folder whose checks end only when the test says so. */
function slowFolder() {
  const checks = [];
  const published = [];
  const worker = {
    sendRequest: (_, params) => new Promise((resolve, reject) => checks.push({ params, resolve, reject })),
    onNotification: () => {},
    onDispose: () => {},
    dispose: () => {},
  };
  const publish = (result) => published.push(result);
  return { folder: new Folder({ startWorker: () => worker, params: async () => ({}), publish }), checks, published };
}

it('checks once for a burst of edits, and reads the disk if any of them asked for it', async () => {
  const { folder, checks } = slowFolder();
  for (const onDisk of [false, true, false]) folder.changed({ onDisk });
  await pause();
  expect(checks.map(({ params }) => params)).toEqual([{ readDisk: true }]);
});

it('drops a result that an edit has overtaken', async () => {
  const { folder, checks, published } = slowFolder();
  folder.changed();
  await pause();
  folder.changed();
  checks[0].resolve('stale');
  await pause();
  checks[1].resolve('fresh');
  await pause();
  expect([checks.length, published]).toEqual([2, ['fresh']]);
});

it('shows an internal error in place of the old findings, and goes on', async () => {
  const { folder, checks, published } = slowFolder();
  folder.changed();
  await pause();
  checks[0].reject(new Error('out of range'));
  await pause();
  folder.changed();
  await pause();
  checks[1].resolve('fresh');
  await pause();
  expect(published).toEqual([
    { diagnostics: {}, status: { problem: expect.stringContaining('out of range') } },
    'fresh',
  ]);
});

it('publishes nothing once it is closed', async () => {
  const { folder, checks, published } = slowFolder();
  folder.changed();
  await pause();
  folder.close();
  checks[0].resolve('late');
  await pause();
  expect(published).toEqual([]);
});
