import { expect, it } from 'vitest';
import { applyFixes, check } from '../../index.ts';

const secret = (fields) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\nstringData:\n  ${fields}\n`;

it.each([
  ['word: *pw', 'unidentified alias.'],
  ['word: “my pw”', '`“***”` is in curly quotes'],
  ['word: {{ .Values.word | default "pw" }}', '`{{ .Values.word | default "***" }}`'],
])('still says what is wrong with %s', async (field, message) => {
  const { findings } = await check([{ name: 'a.yaml', text: secret(field) }]);
  expect(findings[0].message).toContain(message);
});

it.each([
  ['word: “swordfish”', 'word: "swordfish"'],
  ['word:\u00A0swordfish\n  other: "x-9"', 'word: swordfish\n  other: "x-9"'],
])('gives a fix of %j that holds no secret and applies to the real text', async (before, after) => {
  const inputs = [{ name: 'a.yaml', text: secret(before) }];
  const { fixes } = (await check(inputs)).findings[0];
  expect(JSON.stringify(fixes)).not.toContain('swordfish');
  expect(applyFixes(inputs, fixes)[0].text).toBe(secret(after));
});

it('leaves alone the names, codes and words that a Secret’s values happen to equal', async () => {
  const namespace = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: postgres\n';
  const inputs = [
    { name: 'new', text: namespace },
    { name: 'old', text: `${namespace}  labels: {app: postgres, tier: "1"}\n`, role: 'previous' },
  ];
  const values = ['postgres', 'warning', 'upgrade', 'cvo', 'stays', 'label', 'release', '1'];
  const beside = { name: 'secret', text: secret(values.map((value, at) => `v${at}: "${value}"`).join('\n  ')) };
  const answers = async (given) => {
    const { verdicts, findings } = await check(given, { applier: 'cvo' });
    return [...verdicts, ...findings].filter(({ file }) => file === 'new');
  };
  expect(await answers([...inputs, beside])).toEqual(await answers(inputs));
});

it.each(['*ab.horse/c==,more', '!ab.horse!c,more'])('quotes no piece of the password `%s`', async (password) => {
  const text = `apiVersion: example.com/v1\nkind: Login\nspec:\n  password: ${password}\n`;
  const report = await check([{ name: 'login.yaml', text }]);
  expect(report.findings).toMatchObject([{ rule: 'input/syntax' }]);
  expect(JSON.stringify(report)).not.toContain('horse');
});
