import { describe, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { caseInput, caseRows, describeOutside } from '../support/cases.ts';

const NEWER_KEYS = [
  'x-kubernetes-validations',
  'messageExpression',
  'reason',
  'fieldPath',
  'optionalOldSelf',
  'selectableFields',
];
const minorOf = (version) => version.split('.').slice(0, 2).join('.');
const sorted = (causes) => causes.map(({ field, reason }) => `${field} ${reason}`).sort();

async function judge(input, place, options) {
  const { verdicts, findings } = await check([input], options);
  return { verdict: verdicts.filter(({ type }) => type === 'crd')[place], findings };
}

async function expectAnswers(input, place, byServer) {
  const { verdict: overall } = await judge(input, place);
  for (const [server, { accepted, causes, kept }] of Object.entries(byServer)) {
    const { verdict, findings } = await judge(input, place, { release: server });
    expect.soft([verdict.server, verdict.accepted, sorted(verdict.causes)]).toEqual([server, accepted, sorted(causes)]);
    expect.soft(verdict.oldest, server).toEqual(overall.oldest);
    expect
      .soft(
        findings.some(({ severity }) => severity === 'error'),
        server,
      )
      .toBe(!accepted);
    if (!accepted) continue;
    const lost = NEWER_KEYS.filter((key) => byServer['1.34.3'].kept?.includes(key) && !kept.includes(key));
    const ignored = NEWER_KEYS.filter((key) => verdict.ignored.some((path) => path.endsWith(`.${key}`)));
    if (byServer['1.34.3'].accepted) expect.soft(ignored, server).toEqual(lost);
  }
  // The one pass for all releases agrees with each server's own answer.
  const lastRefusal = Object.keys(byServer).findLast((server) => !byServer[server].accepted);
  const firstAfter = Object.keys(byServer).find((server) => server > (lastRefusal ?? ''));
  if (lastRefusal && overall.oldest) expect(overall.oldest.kubernetes > minorOf(lastRefusal)).toBe(true);
  if (firstAfter) expect(overall.oldest.kubernetes <= minorOf(firstAfter)).toBe(true);
}

describe.each(['features', 'cost'])('%s on seven servers', (name) => {
  it.each(caseRows(`crd/releases/${name}.jsonl`))('$id', ({ object, byServer }) =>
    expectAnswers({ name: 'crd.json', text: JSON.stringify(object) }, 0, byServer),
  );
});

describeOutside('real CRDs on seven servers', () => {
  const index = caseRows('crd/real/index.jsonl');
  it.each(caseRows('crd/releases/real.jsonl'))('$file $document', ({ file, document, byServer }) => {
    const place = index.filter((row) => row.file === file).findIndex((row) => row.document === document);
    return expectAnswers(caseInput(`crd/real/${file}`), place, byServer);
  });
});
