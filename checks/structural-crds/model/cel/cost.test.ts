import fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { KEYWORD, randomCrd } from '../../../../tests/support/cel/crds.ts';
import { COSTS, crdPriced, RELEASES } from '../../../../tests/support/cel/known-costs.ts';
import { crdWith, jsonInput } from '../../../../tests/support/custom-resources.ts';
import { randomSource } from '../../../../tests/support/random.ts';
import { applyFixes, check } from '../../../index.ts';
import { DEFAULT_SERVER, serverOf } from '../../../platform/releases/server-profile.ts';
import { decodeSchema } from '../decoding/schema.ts';
import { schemaRulesOf } from './check-rules.ts';
import { totalOf } from './cost/ledger.ts';

const text = (more) => ({ type: 'string', ...more });
const listOf = (items, more) => ({ type: 'array', items, ...more });
const ruled = (schema, rule, more) => ({ ...schema, [KEYWORD]: [{ rule, ...more }] });
const MATCH_EACH = "self.all(a, a.matches('^[a-z][a-z0-9]*([.][a-z][a-z0-9]*)*$'))";

const inputWith = (properties) => jsonInput('crd', crdWith({ type: 'object', properties }));
const findingsOn = async (properties) => (await check([inputWith(properties)])).findings;
const isAccepted = async (inputs) => (await check(inputs)).verdicts[0].accepted;

function rulesIn(schema) {
  const nodes = [];
  decodeSchema(schema, { nodes });
  return schemaRulesOf(nodes);
}

function totalOn(server, rules) {
  const { expenses } = rules.check(server).ledger;
  return expenses.length > 0 ? totalOf(expenses) : null;
}

it.each(COSTS)('prices %s as each server does', async (rule, ...costs) => {
  const rules = rulesIn(crdPriced(rule, 1).spec.versions[0].schema.openAPIV3Schema);
  expect(RELEASES.map((release) => totalOn(serverOf(release), rules))).toEqual(costs);
});

it('does not take one rule for another on a schema of other sizes', async () => {
  const costWith = (schema) => totalOn(DEFAULT_SERVER, rulesIn(ruled(schema, "self.contains('a')")));
  const schemas = [text({ maxLength: 10 }), text({ maxLength: 100 }), text({ enum: ['a'] }), text({ maxLength: 10 })];
  expect(schemas.map(costWith)).toEqual([5, 41, 2, 5]);
});

it.each([
  ['on one line', ['self > 0']],
  ['as a block', ['|', '  self > 0 &&', '  self < 9']],
  ['as a block that keeps its blank lines', ['|+', '  self > 0', ''], 2],
  ['over several plain lines', ['self > 0 &&', '  self < 9']],
  ['below its key', ['', '  "self > 0 &&', '  self < 9"']],
])('gives all the lines of a rule that is written %s', async (_, lines, length = lines.length) => {
  const head = dump(crdWith(ruled({ type: 'integer' }, 'RULE', { message: 'no' })));
  const [, indent] = /^(.*)rule: RULE/m.exec(head);
  const line = head.split('\n').findIndex((each) => each.includes('RULE')) + 1;
  const written = head.replace('RULE', lines.join(`\n${' '.repeat(indent.length)}`));
  const [{ cost }] = (await check([{ name: 'crd.yaml', text: written }])).verdicts;
  expect(cost[0].expressions[0].at).toEqual([{ file: 'crd.yaml', line, endLine: line + length - 1 }]);
});

describe('a rule over the limit', () => {
  it('gets the one bound that matters, at the largest value that fits', async () => {
    const aliases = (maxLength) => ({ aliases: ruled(listOf(text({ maxLength }), { maxItems: 40 }), MATCH_EACH) });
    const [finding, ...others] = await findingsOn(aliases(undefined));
    expect(others).toEqual([]);
    expect(finding.message).toMatch(/11\.3 times the limit\. `spec.aliases\[\*\]` has no `maxLength`/);
    const largest = Number(/maxLength: (\d+)/.exec(finding.remedy)[1]);
    expect(finding.remedy).toContain(`\`+kubebuilder:validation:items:MaxLength=${largest}\` on the field \`aliases\``);
    expect(await isAccepted([inputWith(aliases(largest))])).toBe(true);
    expect(await isAccepted([inputWith(aliases(largest + 1))])).toBe(false);
  });

  it.each([
    [
      'the list around it',
      listOf(ruled(text({ maxLength: 999 }), "self.matches('^[a-z]+$')")),
      'Set `maxItems: 12484` on `spec.a`',
    ],
    ['a bound that is too wide', ruled(listOf(text({ maxLength: 9999 }), { maxItems: 9999 }), MATCH_EACH), 'too wide'],
    ['more bounds, where one alone would be too small to use', ruled(listOf(text()), MATCH_EACH), 'and `maxLength: '],
    [
      '`format` for `string()`',
      ruled({ type: 'integer' }, 'self > 0', { messageExpression: "'not ' + string(self)" }),
      '.format(',
    ],
    [
      'an index for a key',
      ruled({ type: 'object', additionalProperties: text({ maxLength: 9 }) }, "self.k.contains('a')"),
      "`['k']`",
    ],
  ])('names %s', async (_, a, advice) => {
    const findings = await findingsOn({ a });
    expect(findings).toMatchObject([{ rule: 'structural-crds/cost-exceeded', severity: 'error' }]);
    expect(`${findings[0].message} ${findings[0].remedy}`).toContain(advice);
  });

  it('sets no bound below what the schema requires', async () => {
    const [{ fixes }] = await findingsOn({ a: ruled(listOf(text(), { minItems: 50 }), MATCH_EACH) });
    expect(fixes[0].title).toMatch(/`maxItems: \d{4}` on `spec.a` and `maxLength: \d{4}`/);
  });

  it('is let off in an update that leaves the schema alone, though not from the total', async () => {
    const causesFor = (maxItems, release) =>
      rulesIn(ruled(listOf(text(), { maxItems }), MATCH_EACH)).causesOn(serverOf(release), {
        schemaUnchanged: true,
      });
    expect(causesFor(10, '1.29')).toEqual([]);
    expect(causesFor(10, '1.28')).toHaveLength(1);
    expect(causesFor(40, '1.29').map(({ code, secondary }) => [code, secondary])).toEqual([
      ['schema-cost', true],
      ['schema-cost', false],
    ]);
  });
});

it('gives one finding and one fix for rules that are too dear only together', async () => {
  const dear = ruled(listOf(text(), { maxItems: 2 }), MATCH_EACH);
  const input = inputWith(Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`a${index}`, dear])));
  const { findings, verdicts } = await check([input]);
  expect(verdicts[0].causes).toHaveLength(5);
  expect(findings).toMatchObject([{ message: expect.stringContaining('1.13 times the limit for one schema') }]);
  expect(findings[0].fixes[0].edits).toHaveLength(3);
  expect(await isAccepted(applyFixes([input], findings[0].fixes))).toBe(true);
});

it('notes a rule only if missing bounds bring it near the limit', async () => {
  const integers = (more) => ruled(listOf({ type: 'integer' }, more), 'self.all(n, n > 0)');
  const cheap = ruled(listOf(text()), "self.all(s, s != '')");
  expect(await findingsOn({ near: integers(), bounded: integers({ maxItems: 1_900_000 }), cheap })).toMatchObject([
    { rule: 'structural-crds/unbounded-loop', message: expect.stringContaining('`spec.near` is 78% of the limit') },
  ]);
});

it('ends each finding of cost with its fix, and refuses no other rule by it', async () => {
  const refusedIn = ({ findings }) => findings.filter(({ severity }) => severity === 'error');
  const isOfTotal = ({ message }) => message.startsWith('Together');
  const property = fc.asyncProperty(fc.integer(), async (seed) => {
    const input = jsonInput('crd', randomCrd(randomSource(seed)));
    const before = refusedIn(await check([input]));
    const finding = before.find(({ rule, fixes }) => rule.endsWith('/cost-exceeded') && fixes.length > 0);
    for (const fix of finding?.fixes ?? []) {
      const after = refusedIn(await check(applyFixes([input], [fix]))).filter(
        (each) => isOfTotal(finding) || !isOfTotal(each),
      );
      expect(before.map(({ path }) => path)).toEqual(expect.arrayContaining(after.map(({ path }) => path)));
      expect(after.map(({ path }) => path)).not.toContain(finding.path);
    }
  });
  await fc.assert(property, {
    numRuns: Number(process.env.FUZZ_RUNS ?? 100),
    seed: Number(process.env.FUZZ_SEED ?? 1),
  });
});

it('leaves room for a host name, though fewer bounds would do', async () => {
  const hosts = listOf(ruled(text(), "self.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?$')"));
  const [{ fixes, remedy }] = await findingsOn({ listeners: listOf({ type: 'object', properties: { hosts } }) });
  const bounds = [...fixes[0].title.matchAll(/`(\w+): (\d+)`/g)];
  expect(bounds.map(([, keyword]) => keyword).sort()).toEqual(['maxItems', 'maxItems', 'maxLength']);
  for (const [, keyword, value] of bounds) {
    expect(Number(value)).toBeGreaterThanOrEqual(keyword === 'maxLength' ? 253 : 64);
    expect(remedy).toContain(`M${keyword.slice(1)}=${value}`);
  }
});

it('bounds the name of a resource from Kubernetes 1.37 on, and heeds a shorter `maxLength`', () => {
  const costOn = (release, name) => {
    const metadata = { type: 'object', properties: { name: { type: 'string', ...name } } };
    const root = ruled({ type: 'object', properties: { metadata } }, "self.metadata.name.contains('a')");
    return totalOn(serverOf(release), rulesIn(root));
  };
  expect([
    costOn('1.36'),
    costOn('1.36', { maxLength: 10 }),
    costOn('1.37'),
    costOn('1.37', { maxLength: 10 }),
  ]).toEqual([314576, 314576, 105, 7]);
});
