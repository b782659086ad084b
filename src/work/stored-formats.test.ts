import { expect, it } from 'vitest';
import { parseDraft, readDraft } from './draft-store.ts';
import { fromFragment } from './link.ts';

// What readers have stored must open in every later release. Add to these samples; never change one.

const WORK = {
  inputs: [
    { name: 'new.yaml', text: 'kind: Namespace # é 🙂\r\n', applier: 'library-go', discovered: true },
    { name: 'old.yaml', text: 'a: b', role: 'previous' },
    { name: 'live.yaml', text: '', role: 'live' },
  ],
  options: { applier: 'server-side', force: true },
};

it('opens a version 1 link', async () => {
  const link =
    '#v1.XY6xDcIwFAVXsR6twwAeggWAwsQf9IVjW9-OIYrSsAUVNXOwECMgJAQR9el0N4JD6kuGWY8ItiMYBDotB9t5aBQ6FxgcOTijVrajnGxLaqEed_W8XS8b2QRo2JQ8k8DA806sDM0hQsNxbmMlIQdTpKdJfxvRu7-GNWoHDYn-zZNQ5dhnzBzPlf6kn_CGmLYaMRWOIcOMs61MUkmazI6gsY_S0mdpegE';
  expect(await fromFragment(link)).toEqual({ work: WORK });
});

it('opens a version 1 draft', () => {
  const draft =
    '{"version":1,"inputs":[{"name":"new.yaml","text":"kind: Namespace # é 🙂\\r\\n","applier":"library-go","discovered":true},{"name":"old.yaml","text":"a: b","role":"previous"},{"name":"live.yaml","text":"","role":"live"}],"options":{"applier":"server-side","force":true}}';
  expect(parseDraft('key', draft)).toEqual({ key: 'key', work: WORK, savedAt: 0 });
});

it('opens a version 2 draft', () => {
  const draft = {
    version: 2,
    savedAt: 1790000000000,
    inputs: [
      { name: 'new.yaml', text: 'kind: Namespace # é 🙂\r\n', applier: 'library-go', discovered: true },
      { name: 'old.yaml', text: 'a: b', role: 'previous' },
      { name: 'live.yaml', text: '', role: 'live' },
    ],
    options: { applier: 'server-side', force: true },
    omitted: { standIns: true },
  };
  const work = { ...WORK, omitted: { standIns: true } };
  expect(readDraft('key', draft)).toEqual({ key: 'key', work, savedAt: 1790000000000 });
});
