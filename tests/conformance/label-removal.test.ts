import { createTwoFilesPatch } from 'diff';
import { describe, expect, it } from 'vitest';
import { applyFixes, check } from '../../checks/index.ts';
import { APPLIERS, isReleaseAnnotation } from '../../checks/platform/appliers.ts';
import { caseInput, caseRows, describeOutside } from '../support/cases.ts';
import { comparable } from '../support/label-keys.ts';

const json = (name, object, role?) => ({ name, text: JSON.stringify(object, null, 2), ...(role && { role }) });

async function simulate(inputs, options) {
  const report = await check(inputs, options);
  return {
    verdict: report.verdicts.find(({ type }) => type === 'upgrade'),
    findings: report.findings.filter(({ rule }) => rule.startsWith('label-removal/')),
  };
}

function pair(id) {
  return [caseInput(`labels/real/${id}.after.yaml`), caseInput(`labels/real/${id}.before.yaml`, { role: 'previous' })];
}

it.each(caseRows('labels/apply.jsonl'))('apply: $id', async ({ applier, force, live, next, refused, result }) => {
  const inputs = [json('next.json', next), ...(live ? [json('live.json', live, 'live')] : [])];
  const { verdict, findings } = await simulate(inputs, { applier, force });
  expect([verdict.refused, comparable(verdict.result)]).toEqual([refused, comparable(result)]);
  const isRefusedSomewhere = refused || verdict.accounts[applier].freshRefused;
  expect(findings.some(({ severity }) => severity === 'error')).toBe(isRefusedSomewhere);
});

describe.each(['cvo', 'library-go', 'client-side', 'server-side'])('YAML values under %s', (applier) => {
  it.each(caseRows('labels/yaml-values.jsonl'))('$line', async ({ line, labels }) => {
    const text = `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: c\n  labels:\n${line.replace(/^/gm, '    ')}\n`;
    const { verdict } = await simulate([{ name: 'c.yaml', text }], { applier });
    expect(verdict.result?.labels ?? null).toEqual(labels[applier]);
  });
});

describeOutside('real manifests', () => {
  describe.each(caseRows('labels/real/index.jsonl'))('real: $id', (row) => {
    const { id, applier, live, result, freshInstall, staysBehind } = row;
    const [after, before] = pair(id);
    const histories = [
      ['the live object', json('live.json', live, 'live')],
      ...(row.installedFrom ? [] : [['the old manifest', before]]),
    ];

    it.each(histories)('from %s', async (_, history) => {
      const { verdict } = await simulate([after, history], { applier });
      expect(comparable(verdict.result)).toEqual(comparable(result));
      expect(comparable(verdict.freshInstall)).toEqual(comparable(freshInstall));
      expect(verdict.staysBehind).toEqual(staysBehind);
    });

    it("gets the same findings from a diff with git's three lines of context", async () => {
      const patch = createTwoFilesPatch(row.path, row.path, before.text, after.text, '', '', { context: 3 });
      const headingOf = (line) =>
        before.text
          .split('\n')
          .slice(0, line - 1)
          .findLast((text) => /^\w/.test(text)) ?? '';
      const text = patch.replace(/^@@ -(\d+).*/gm, (header, line) => `${header} ${headingOf(line)}`);
      const [ofFiles, ofDiff] = [
        await simulate([after, before], { applier }),
        await simulate([{ name: 'pasted', text }], { applier }),
      ];
      const keysOf = ({ findings }) => findings.flatMap(({ rule, path }) => (path ? [[rule, path]] : [])).sort();
      expect(keysOf(ofDiff)).toEqual(keysOf(ofFiles));
      const isMarked = ofDiff.findings.some(({ rule }) => rule === 'label-removal/incomplete-diff');
      expect(ofDiff.verdict).toMatchObject({
        object: { kind: row.kind },
        tone: isMarked ? 'unknown' : ofFiles.verdict.tone,
      });
    });

    it('gets no error, and a finding for each key that stays and is read from the cluster', async () => {
      const { verdict, findings } = await simulate([after, before], { applier });
      expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
      const stays = findings.filter(({ rule }) => rule === 'label-removal/dropped-key-stays');
      expect(stays).toHaveLength(
        Object.values(verdict.staysBehind)
          .flat()
          .filter((key) => !isReleaseAnnotation(key)).length,
      );
    });
  });
});

describeOutside('the run-level bug', () => {
  it('finds the dropped label under the CVO, and fixes it', async () => {
    const inputs = pair('apiserver-operator-ns-dropped');
    const { findings } = await simulate(inputs, { applier: 'cvo' });
    expect(findings).toMatchObject([{ rule: 'label-removal/dropped-key-stays', severity: 'warning', fixes: [{}] }]);
    const fixed = applyFixes(inputs, findings[0].fixes);
    expect(fixed[0].text).toContain('    openshift.io/run-level: ""\n');
    expect((await simulate(fixed, { applier: 'cvo' })).findings).toEqual([]);
  });

  it('takes the dash under library-go, and refuses it under the CVO', async () => {
    const removed = await simulate(pair('apiserver-ns-dashed'), { applier: 'library-go' });
    expect(removed.findings).toEqual([]);
    expect(removed.verdict.result.labels).not.toHaveProperty(['openshift.io/run-level']);
    const refused = await simulate(pair('apiserver-ns-dashed'), { applier: 'cvo' });
    expect(refused.verdict.refused).toBe(true);
    expect(refused.findings).toMatchObject([{ rule: 'label-removal/dash-unsupported', severity: 'error' }]);
  });

  it.each(['apiserver-operator-ns-dropped', 'apiserver-ns-dashed'])('answers %s for each applier', async (id) => {
    const { verdict, findings } = await simulate(pair(id), {});
    expect(verdict).toMatchObject({ applier: null, refused: null, result: null });
    expect(findings).toMatchObject([{ severity: 'warning', fixes: [], message: expect.stringContaining('CVO') }]);
    for (const applier of APPLIERS) {
      expect((await simulate(pair(id), { applier })).verdict).toMatchObject(verdict.byApplier[applier]);
    }
  });
});
