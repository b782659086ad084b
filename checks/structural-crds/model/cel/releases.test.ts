import { describe, expect, it } from 'vitest';
import { KEYWORD } from '../../../../tests/support/cel/crds.ts';
import { FIELDS } from '../../../../tests/support/cel/fields.ts';
import { SERVERS, serverOf } from '../../../platform/releases/server-profile.ts';
import { wordsOf } from '../../words.ts';
import { decodeSchema } from '../decoding/schema.ts';
import { Spot } from '../values/failure.ts';
import { schemaRulesOf } from './check-rules.ts';
import { evaluateRules } from './evaluate-rules.ts';
import { Budget } from './language/budget.ts';
import { newestFeatureIn } from './too-new.ts';

const WITH_RULES = SERVERS.filter(({ keepsValidations }) => keepsValidations);

const nodeWith = (rule, more) => decodeSchema({ type: 'object', properties: FIELDS, [KEYWORD]: [{ rule, ...more }] });

function accepting(node, options) {
  const rules = schemaRulesOf([node]);
  return WITH_RULES.filter((server) => rules.causesOn(server, options).length === 0).map(
    ({ kubernetes }) => kubernetes,
  );
}

it.each([
  ['self.either < 1.5 && string(self.either).size() > 0', '1.25', undefined],
  ["matches(self.s, 'a')", '1.28', '`matches(text, pattern)`'],
  ['self.i < self.d', '1.29', '`<` between `int` and `double`'],
  ['self.?i.orValue(0) > 0', '1.29', '`.?` and `orValue`'],
  ["'%d'.format([self.i]) != ''", '1.30', '`format`'],
  ['sets.contains(self.ints, [1])', '1.30', '`sets.contains()`'],
  ['isCIDR(self.s)', '1.31', '`isCIDR`'],
  ['format.uuid().validate(self.s).hasValue()', '1.32', '`format.uuid()` and `validate`'],
  ["self.namespace != ''", '1.32', 'the reserved word `namespace`'],
  ['self.?i.optMap(n, n).optMap(n, n).hasValue()', '1.32', '`optMap` on the result of another macro'],
  ['self.ints.all(at, n, n > at)', '1.33', '`all` with two variables'],
  ['self.ints.first().hasValue()', '1.33', '`first`'],
  ['isSemver(self.s)', '1.34', '`isSemver`'],
  ['self.ints.distinct().sortBy(n, -n) == self.ints', '1.35', '`distinct` and `sortBy`'],
])('takes %s from %s', (rule, oldest, named) => {
  const node = nodeWith(rule);
  const index = WITH_RULES.indexOf(serverOf(oldest));
  expect(accepting(node)).toEqual(WITH_RULES.slice(index).map(({ kubernetes }) => kubernetes));
  if (!named) return;
  const causes = schemaRulesOf([node]).causesOn(WITH_RULES[index - 1]);
  expect(causes.map(wordsOf)).toMatchObject([{ rule: 'needs-newer-release', message: expect.stringContaining(named) }]);
});

it.each([
  ['[1, self.either].size() > 0', '1.28'],
  ["'%d'.format([self.s]) != ''", '1.30'],
])('takes %s only up to %s', (rule, newest) => {
  expect(accepting(nodeWith(rule)).at(-1)).toBe(newest);
});

it('blames `optionalOldSelf` where the server drops it, and ignores a message that it drops', () => {
  const rules = schemaRulesOf([nodeWith('oldSelf.hasValue()', { optionalOldSelf: true })]);
  expect(rules.causesOn(serverOf('1.29'))).toMatchObject([{ values: ['`optionalOldSelf`'] }]);
  expect(accepting(nodeWith('true', { messageExpression: 'nonsense(' }))).toEqual(['1.25', '1.26']);
});

it.each([
  ['self.namespace == oldSelf.namespace', 'self.__namespace__ == oldSelf.__namespace__'],
  ['self.d > -1 && self.i <= self.d', 'self.d > -1.0 && double(self.i) <= self.d'],
])('spells %s for the oldest server', (rule, older) => {
  const [{ rewrites }] = schemaRulesOf([nodeWith(rule)]).causesOn(WITH_RULES[0]);
  expect(rewrites.reduceRight((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), rule)).toBe(
    older,
  );
  expect(accepting(nodeWith(older))).toHaveLength(WITH_RULES.length);
});

it('takes a stored expression one release sooner', () => {
  const node = nodeWith('isCIDR(self.s)');
  expect(accepting(node, { stored: node.validations })[0]).toBe('1.30');
  expect(accepting(node, { stored: nodeWith('isCIDR(self.t)').validations })[0]).toBe('1.31');
});

it.each([
  'self.ints.sort() == [1, 3, 3] && self.ints.distinct() == [3, 1] && self.ints.slice(1, 3).reverse() == [3, 1]',
  'self.ints.sortBy(n, -n) == [3, 3, 1] && [[1], [2]].flatten() == [1, 2] && lists.range(2) == [0, 1]',
])('finds %s true', (rule) => {
  const failuresOf = (text) => {
    const options = { server: serverOf('1.35'), budget: new Budget(), forgives: false };
    return evaluateRules({ ints: [3, 1, 3] }, nodeWith(text), Spot.root(), options).failures;
  };
  expect([failuresOf(rule), failuresOf(`!(${rule})`)]).toMatchObject([[], [{ kind: 'rule' }]]);
});

it.each([
  ['1.29', ['i', 'i.j', 'i.j']],
  ['1.30', ['i', 'j', '<nil>']],
])('reports failures where %s does', (release, fields) => {
  const rules = ['.i', '.j', undefined].map((fieldPath) => ({ rule: 'false', fieldPath }));
  const node = decodeSchema({ type: 'object', properties: FIELDS, [KEYWORD]: rules });
  const { failures } = evaluateRules({}, node, Spot.root(), { server: serverOf(release), budget: new Budget() });
  expect(failures.map(({ field }) => field)).toEqual(fields);
  expect(failures.map(({ path }) => path)).toEqual([['i'], ['j'], []]);
});

it.each([
  ["!(self.t in ['a'])", ['1.25', '1.26', '1.27']],
  ["!cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16')", ['1.30', '1.31', '1.32']],
  ["self.s.indexOf('a') < 0", ['1.32', '1.33', '1.34', '1.35', '1.36']],
  ["self.s.lastIndexOf('a') < 0", ['1.34', '1.35', '1.36']],
])('finds %s true only on %s', (rule, releases) => {
  const holding = [];
  for (const server of WITH_RULES.filter(({ kubernetes }) => kubernetes <= '1.36')) {
    const { failures } = evaluateRules({ s: '' }, nodeWith(rule), Spot.root(), { server, budget: new Budget() });
    if (failures.length === 0) holding.push(server.kubernetes);
  }
  expect(holding).toEqual(releases);
});

describe("an older server's words", () => {
  it.each([
    ["undeclared reference to 'isCIDR' (in container '')\n | isCIDR(self)", '1.31'],
    ["undeclared reference to 'format' (in container '')\n | format.uuid().validate(self)", '1.32'],
    ["undeclared reference to 'format' (in container '')\n | '%d'.format([self])", '1.30'],
    ["undefined field 'namespace'", '1.32'],
    ["Syntax error: extraneous input '?' expecting IDENTIFIER\n | self.?a.hasValue()", '1.29'],
    ["found no matching overload for '_>_' applied to '(double, int)'", '1.29'],
    ["undeclared reference to 'all' (in container '')\n | self.all(k, v, k != v)", '1.33'],
    ["undeclared reference to 'sets' (in container '')\n | sets.size() > 0", undefined],
    ["undefined field 'nmae'", undefined],
    ["found no matching overload for '_>_' applied to '(string, int)'", undefined],
  ])('%s', (said, first) => {
    expect(newestFeatureIn(`compilation failed: ERROR: <input>:1:1: ${said}`)?.server.kubernetes).toBe(first);
  });
});

it('knows `includes`, which only a stored rule of Kubernetes 1.37 may use', () => {
  const node = nodeWith('self.ints.includes(1)');
  expect(accepting(node)).toEqual([]);
  expect(accepting(node, { stored: node.validations })).toEqual(['1.37']);
});
