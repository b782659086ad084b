import { afterAll, beforeAll, expect, it } from 'vitest';
import { check } from '../../checks/index.ts';
import { damage, randomExpression } from '../support/cel/expressions.ts';
import { FIELDS, randomFields } from '../support/cel/fields.ts';
import { BROKEN, FAILING, HOLDING, VALUES } from '../support/cel/known-answers.ts';
import { causeKeys, crdWith, jsonInput, thingWith } from '../support/custom-resources.ts';
import { randomSource } from '../support/random.ts';
import { startCluster } from './cluster.ts';
import { causesIn, SCALE, SEED, serve, tryCrd } from './custom-resources.ts';

const KEYWORD = 'x-kubernetes-validations';
const MOST_SHOWN = 25;

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster?.stop());

const withRules = (rules, options) =>
  crdWith({ type: 'object', properties: structuredClone(FIELDS), [KEYWORD]: rules }, options);
const specOf = (crd) => crd.spec.versions[0].schema.openAPIV3Schema.properties.spec;
const onlyIn = (a, b) => a.filter((item) => !b.includes(item));

function randomRule(random) {
  const make = (type) => {
    const expression = randomExpression(random, type, { slips: random.pick([0, 0, 0, 0.15]), old: 0.05 });
    return random.chance(0.2) ? damage(random, expression) : expression;
  };
  return {
    rule: make('bool'),
    messageExpression: random.chance(0.2) ? make('string') : undefined,
    optionalOldSelf: random.chance(0.04) ? random.chance(0.8) : undefined,
  };
}

/** Puts a short rule on some other node, and sometimes a default for it to judge. */
function placeRule(random, crd) {
  const root = crd.spec.versions[0].schema.openAPIV3Schema;
  const name = random.pick(Object.keys(FIELDS));
  const field = { ...specOf(crd).properties[name] };
  specOf(crd).properties[name] = field;
  if (field.items) field.items = { ...field.items };
  if (random.chance(0.4)) field.default = randomFields(random)[name];
  const rules = [
    'self == oldSelf',
    'self != oldSelf',
    'oldSelf.hasValue()',
    'self.size() > 1',
    'self > 1',
    'self',
    'has(self.name)',
    "self.kind != ''",
    "self.metadata.name != ''",
    'has(self.metadata.labels)',
    'self.all(x, x == x)',
  ];
  random.pick([root, field, field, field.items ?? field])[KEYWORD] = [
    { rule: random.pick(rules), optionalOldSelf: random.chance(0.15) || undefined },
  ];
}

it(`compiles the rules of ${600 * SCALE} generated CRDs as predicted (seed ${SEED})`, async () => {
  const random = randomSource(SEED);
  const tally = { rules: 0, refusedRules: 0, acceptedCrds: 0, unchecked: 0 };
  const disagreements = [];
  for (let made = 0; made < 600 * SCALE; made++) {
    const rules = random.several(1, 4, () => randomRule(random));
    const crd = withRules(rules);
    if (random.chance(0.4)) placeRule(random, crd);
    const [response, { verdicts }] = await Promise.all([tryCrd(cluster, crd), check([jsonInput('crd', crd)])]);
    const causes = causesIn(response).filter(({ message }) => !/cost/.test(message));
    const [real, predicted] = [causeKeys(causes), causeKeys(verdicts[0].causes)];
    const isUnchecked = verdicts[0].unchecked.length > 1;
    tally.rules += rules.length;
    tally.refusedRules += causes.length;
    tally.acceptedCrds += Number(response.status === 201);
    tally.unchecked += Number(isUnchecked);
    // What is unchecked may be refused, but nothing may be refused wrongly.
    if (isUnchecked ? onlyIn(predicted, real).length === 0 : real.join() === predicted.join()) continue;
    const missed = causes
      .filter(({ field, reason }) => !predicted.includes(`${field} ${reason}`))
      .map(({ message }) => message);
    const invented = onlyIn(predicted, real).map((key) => [key, rules[/\[(\d)\]\.\w+ /.exec(key)?.[1]]]);
    disagreements.push(JSON.stringify({ missed, invented }));
  }
  console.info(`CRDs with rules, seed ${SEED}: ${disagreements.length} disagreements`, JSON.stringify(tally));
  expect(disagreements.slice(0, MOST_SHOWN).join('\n')).toBe('');
  expect(tally.acceptedCrds).toBeGreaterThan(100 * SCALE);
  expect(tally.unchecked).toBeLessThan(30 * SCALE);
});

/** A rule that always fails, and whose message is its expression's value. */
function revealingRule(random, index) {
  const type = random.pick(['bool', 'bool', 'bool', 'int', 'int', 'string', 'string', 'double', 'time', 'duration']);
  const shown = `'r${index}=%s$'.format([${randomExpression(random, type, { old: random.pick([0, 0, 0.5]) })}])`;
  return { rule: `${shown} == ''`, messageExpression: shown };
}

/** Drops the rules that the server refuses, mostly for their cost, until it takes the rest. */
async function soundCrd(rules, group) {
  const crd = withRules(rules, { group });
  const refused = causesIn(await tryCrd(cluster, crd)).flatMap(({ field }) => /\[(\d+)\]\.\w+$/.exec(field)?.[1] ?? []);
  return refused.length === 0
    ? crd
    : soundCrd(
        rules.filter((_, index) => !refused.includes(String(index))),
        group,
      );
}

it(`evaluates rules in ${240 * SCALE} creates and updates as predicted (seed ${SEED})`, async () => {
  const random = randomSource(SEED);
  const tally = { values: 0, errors: 0, unchecked: 0 };
  const disagreements = new Map();
  for (let round = 0; round < 10 * SCALE; round++) {
    const group = `cel${round}.example.com`;
    const crd = await soundCrd(
      random.several(150, 150, (index) => revealingRule(random, index)),
      group,
    );
    const { findings: ofCrd } = await check([jsonInput('crd', crd)]);
    expect(ofCrd.filter(({ severity }) => severity === 'error').map(({ message }) => message)).toEqual([]);
    const existing = random.several(12, 12, (index) =>
      thingWith(randomFields(random), { group, name: `old-${index}` }),
    );
    const send = await serve(cluster, crd, existing);
    const things = existing.flatMap((old, index) => [
      thingWith(randomFields(random), { group, name: `new-${index}` }),
      {
        ...old,
        spec: {
          ...old.spec,
          ...Object.fromEntries(Object.entries(randomFields(random)).filter(() => random.chance(0.5))),
        },
      },
    ]);
    for (const { response, verdict, findings, live } of await Promise.all(things.map(send))) {
      const resultsIn = (messages) =>
        new Map(
          messages.map((text) => [
            /r(\d+)=/.exec(text)?.[1],
            /(?:says `|: )r\d+=(.{0,100})/.exec(text)?.[1].replace(/\$(?:`\.)?$|\$`$/, '') ?? 'an error',
          ]),
        );
      const real = resultsIn(causesIn(response).map(({ message }) => message));
      const predicted = resultsIn(
        findings.filter(({ rule }) => rule.endsWith('/failed-rule')).map(({ message }) => message),
      );
      const unchecked = resultsIn(verdict.unchecked);
      for (const index of new Set([...real.keys(), ...predicted.keys()])) {
        tally[unchecked.has(index) ? 'unchecked' : real.get(index) === 'an error' ? 'errors' : 'values']++;
        if (unchecked.has(index) || real.get(index) === predicted.get(index)) continue;
        const { rule = verdict.headline } =
          specOf(crd)[KEYWORD].find((each) => each.rule.startsWith(`'r${index}=`)) ?? {};
        const read = (spec = {}) => Object.entries(spec).filter(([name]) => new RegExp(`\\.\\??${name}\\b`).test(rule));
        disagreements.set(
          rule,
          JSON.stringify({
            rule,
            real: real.get(index),
            predicted: predicted.get(index),
            self: read(verdict.sent.spec),
            old: read(live.spec),
          }),
        );
      }
      if (verdict.unchecked.length === 0 && disagreements.size === 0)
        expect(causeKeys(verdict.causes)).toEqual(causeKeys(causesIn(response)));
    }
  }
  console.info(`Evaluations, seed ${SEED}: ${disagreements.size} disagreements`, JSON.stringify(tally));
  expect([...disagreements.values()].slice(0, MOST_SHOWN).join('\n')).toBe('');
  expect(tally.values).toBeGreaterThan(8000 * SCALE);
  expect(tally.unchecked).toBeLessThan(tally.values / 50);
});

it('gives the answers that the unit tests expect', async () => {
  for (const [rule] of BROKEN) {
    expect(causesIn(await tryCrd(cluster, withRules([{ rule }]))), rule).toMatchObject([
      { reason: 'FieldValueInvalid' },
    ]);
  }
  const crd = withRules([...HOLDING, ...FAILING].map((rule) => ({ rule })));
  expect(causesIn(await tryCrd(cluster, crd))).toEqual([]);
  const send = await serve(cluster, crd, [thingWith({}, { name: 'old' })]);
  const { response } = await send(thingWith(VALUES));
  expect(causesIn(response).map(({ message }) => message.split(/(?:evaluating|for) rule: /)[1] ?? message)).toEqual(
    FAILING,
  );
});
