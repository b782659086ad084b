import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { FIELDS } from '../../../../tests/support/cel/fields.ts';
import { BROKEN, FAILING, HOLDING, VALUES } from '../../../../tests/support/cel/known-answers.ts';
import { crdWith, jsonInput, thingWith } from '../../../../tests/support/custom-resources.ts';
import { applyFixes, check } from '../../../index.ts';

const RULES = 'x-kubernetes-validations';
const withRule = (rule) => crdWith({ type: 'object', properties: FIELDS, [RULES]: [{ rule }] });

function underlined(text, { line, column, endLine, endColumn }) {
  const lines = text.split('\n').slice(line - 1, endLine);
  return lines
    .with(-1, lines.at(-1).slice(0, endColumn - 1))
    .join('\n')
    .slice(column - 1);
}

async function run(rule) {
  const { verdicts } = await check([jsonInput('crd', withRule(rule)), jsonInput('thing', thingWith(VALUES))]);
  return verdicts[1];
}

describe('compiling', () => {
  it.each(BROKEN)('refuses %s', async (rule, part, advice) => {
    const input = jsonInput('crd', withRule(rule));
    const { findings } = await check([input]);
    expect(findings).toMatchObject([{ rule: 'structural-crds/invalid-expression' }]);
    expect(JSON.parse(`"${underlined(input.text, findings[0])}"`)).toBe(part);
    expect(`${findings[0].message} ${findings[0].remedy}`).toContain(advice);
  });

  it.each(['self.d > .5', "r'\\' == self.s", `true${' && true'.repeat(500)}`])('leaves %s unchecked', async (rule) => {
    const { findings, verdicts } = await check([jsonInput('crd', withRule(rule))]);
    expect(findings).toEqual([]);
    expect(verdicts[0].unchecked).toHaveLength(1);
  });

  it.each(['PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_FOLDED', 'BLOCK_LITERAL'])(
    'fixes a name in a %s scalar',
    async (style) => {
      const ruleWith = (name) =>
        `self.s != 'a "b"' && self.t != 'a rather long text, to be folded' && has(self.${name})`;
      const print = (name) =>
        stringify(withRule(ruleWith(name)), { defaultStringType: style, defaultKeyType: 'PLAIN', lineWidth: 60 });
      const input = { name: 'crd.yaml', text: print('lables') };
      const { findings } = await check([input]);
      expect(applyFixes([input], findings[0].fixes)[0].text).toBe(print('labels'));
    },
  );
});

describe('evaluating', () => {
  it('blames a default for a rule that cannot run on it, and shows the fault of the rule', async () => {
    const items = { 'x-kubernetes-preserve-unknown-fields': true, [RULES]: [{ rule: 'true' }] };
    const { verdicts, findings } = await check([jsonInput('crd', crdWith({ type: 'array', items, default: [1] }))]);
    expect(verdicts[0].causes).toMatchObject([{ field: expect.stringMatching(/default\[0\]$/) }]);
    expect(findings).toMatchObject([{ rule: 'structural-crds/invalid-expression' }]);
  });

  it.each(HOLDING)('finds %s true', async (rule) => {
    expect(await run(rule)).toMatchObject({ accepted: true, unchecked: [] });
  });

  it.each(FAILING)('finds an error in %s', async (rule) => {
    expect((await run(rule)).evidence[0]).toContain('fail with an error');
  });
});
