import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damage, randomExpression } from '../../../../tests/support/cel/expressions.ts';
import { FIELDS, randomFields } from '../../../../tests/support/cel/fields.ts';
import { randomSource } from '../../../../tests/support/random.ts';
import { SERVERS } from '../../../platform/releases/server-profile.ts';
import { decodeSchema } from '../decoding/schema.ts';
import { Correlation } from '../values/correlation.ts';
import { Spot } from '../values/failure.ts';
import { schemaRulesOf } from './check-rules.ts';
import { evaluateRules } from './evaluate-rules.ts';
import { Budget } from './language/budget.ts';

const settings = { numRuns: Number(process.env.FUZZ_RUNS ?? 400), seed: Number(process.env.FUZZ_SEED ?? 1) };

it('never throws, and blames only parts of the expression', () => {
  const property = fc.property(fc.integer(), fc.string({ unit: 'binary', maxLength: 3 }), (seed, noise) => {
    const random = randomSource(seed);
    const made = randomExpression(random, 'bool', { depth: 3, slips: random.pick([0, 0.1]), old: 0.2 });
    const at = random.below(made.length);
    const rule = random.pick([made, made, damage(random, made), made.slice(0, at) + noise + made.slice(at)]);
    const node = decodeSchema({ type: 'object', properties: FIELDS, 'x-kubernetes-validations': [{ rule }] });
    const server = random.pick(SERVERS.filter(({ keepsValidations }) => keepsValidations));
    const { causes, notes } = schemaRulesOf([node]).check(server);
    for (const within of [...causes, ...notes].flatMap(({ within, rewrites }) => rewrites ?? within ?? [])) {
      expect(within.start).toBeGreaterThanOrEqual(0);
      expect(within.end).toBeLessThanOrEqual(rule.length);
    }
    const [value, old] = JSON.parse(JSON.stringify([randomFields(random), randomFields(random)]));
    evaluateRules(value, node, Spot.root(), {
      server,
      budget: new Budget(),
      update: new Correlation(value, old, node),
      forgives: true,
    });
  });
  fc.assert(property, settings);
});
