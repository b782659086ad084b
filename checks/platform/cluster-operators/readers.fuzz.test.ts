import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { operatorLists, printDescribe, printLog, printTable } from '../../../tests/support/operators/print.ts';
import { FORMATS, stoppedUpdates } from '../../../tests/support/operators/update.ts';
import { Source } from '../../core/source.ts';
import { check } from '../../index.ts';
import { statusShownIn } from './read.ts';

const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 100), seed: Number(process.env.FUZZ_SEED ?? 1) };

const PIECES = [
  ...['NAME', 'VERSION', 'AVAILABLE', 'DEGRADED', 'True', 'Unknown', '<none>', '4.1.0', '3d', 'dns', '__proto__'],
  ...['Name:', 'Labels:', 'Kind: ClusterOperator', 'Conditions:', 'Status:', 'Type:', 'Versions:', 'Management State:'],
  ...['$ oc describe co dns', '$ oc get co dns -o yaml', 'status: "True" type: Degraded', 'Cluster operator '],
  ...[
    '\n',
    '\r\n',
    '\r',
    '\t',
    ' ',
    '        ',
    '|',
    '||',
    '> ',
    '```',
    '...',
    '\\n',
    '\u001b[31m',
    '&nbsp;',
    '\uD83D',
  ],
];

const splices = fc.array(fc.tuple(fc.nat(), fc.nat(40), fc.oneof(fc.constantFrom(...PIECES), fc.string())), {
  maxLength: 30,
});

function spliced([text, edits]) {
  return edits.reduce((result, [offset, length, piece]) => {
    const at = offset % (result.length + 1);
    return result.slice(0, at) + piece + result.slice(at + length);
  }, text);
}

describe.each([
  ['tables', operatorLists.map((list) => printTable(list, { header: true, message: true }))],
  ['describe', operatorLists.map(printDescribe)],
  ['logs', operatorLists.map(printLog)],
  [
    'reports on an update',
    fc
      .tuple(stoppedUpdates, fc.constantFrom(...Object.values(FORMATS)))
      .map(([update, print]) => print(update).at(-1).text),
  ],
  ['loose words', fc.array(fc.constantFrom(...PIECES), { size: 'medium' }).map((pieces) => pieces.join(' '))],
])('the reader of %s', (_, texts) => {
  it('never throws, and points only into its input', async () => {
    const property = fc.asyncProperty(fc.tuple(texts, splices).map(spliced), async (text) => {
      const source = new Source({ name: 'pasted', text }, 0);
      const shown = statusShownIn({ ...source.span(0, text.length), text, documents: [], isDiff: false });
      const conditions = shown.statuses.flatMap((shown) => Object.values(shown.conditions));
      const parts = [...shown.statuses, ...conditions, ...shown.configs, ...shown.claims, ...shown.emptyTables];
      const outside = parts.filter(({ at }) => !(at.start >= 0 && at.start <= at.end && at.end <= text.length));
      expect(outside).toEqual([]);

      const { findings } = await check([{ name: 'pasted', text }]);
      const lines = text.split(/\r?\n|\r/).length;
      expect(findings.filter(({ line, endLine }) => line < 1 || endLine < line || endLine > lines)).toEqual([]);
    });
    await fc.assert(property, RUNS);
  });
});
