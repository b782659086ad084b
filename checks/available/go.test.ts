import { describe, expect, it } from 'vitest';
import { check } from '../index.ts';

const set = (status) =>
  `set(configv1.ClusterOperatorStatusCondition{Type: configv1.OperatorAvailable, Status: configv1.Condition${status}})`;
const ifRemoved = (body) => `if state == operatorv1.Removed {\n${body}\n}`;

async function checked(body, rest = '') {
  const text = `package operator\nvar _ configv1.ClusterOperatorStatus\nfunc sync(state operatorv1.ManagementState) {\n${body}\n}\n${rest}\n`;
  const { findings, coverage } = await check([{ name: 'status.go', text }]);
  return [
    ...findings.map(({ rule }) => rule),
    ...coverage.filter(({ state }) => state === 'not-judged').map(({ code }) => code),
  ];
}

describe.each([
  ['an `if`', ifRemoved(set('STATUS'))],
  [
    'a `case`',
    `switch state {\ncase operatorv1.Unmanaged, operatorv1.Removed:\n${set('STATUS')}\ndefault:\n${set('False')}\n}`,
  ],
  ['an `else`', `if state != operatorv1.Removed {\n${set('False')}\n} else {\n${set('STATUS')}\n}`],
  ['what follows an early return', `if state != operatorv1.Removed {\n${set('False')}\nreturn\n}\n${set('STATUS')}`],
  ['a test that has a name', `removed := state == operatorv1.Removed\nif removed && done {\n${set('STATUS')}\n}`],
  [
    'a test that is a function',
    `if !isRemoved(state) {\nreturn\n}\n${set('STATUS')}`,
    'func isRemoved(s State) bool { return "Removed" == s }',
  ],
  [
    'a helper’s arguments',
    ifRemoved('setCondition(co, configv1.OperatorAvailable, configv1.ConditionSTATUS, "Removed")'),
  ],
  ['a helper’s body', ifRemoved('report()'), `func report() {\n${set('STATUS')}\n}`],
  [
    'a builder',
    ifRemoved('c := apply.OperatorCondition().WithStatus(operatorv1.ConditionSTATUS).WithType("WidgetAvailable")'),
  ],
  [
    'a type with a prefix',
    ifRemoved(
      'set(Condition{Type: prefix + operatorv1.OperatorStatusTypeAvailable, Status: operatorv1.ConditionSTATUS})',
    ),
  ],
  [
    'an assignment',
    `c := Condition{Type: configv1.OperatorAvailable}\n${ifRemoved('c.Status = configv1.ConditionSTATUS')}`,
  ],
  [
    'a variable that is used later',
    `s := configv1.ConditionTrue\n${ifRemoved('s = configv1.ConditionSTATUS')}\nset(Condition{Type: configv1.OperatorAvailable, Status: s})`,
  ],
  [
    'a result',
    '',
    `func availableStatus(state State) Status {\n${ifRemoved('return configv1.ConditionSTATUS')}\nreturn configv1.ConditionFalse\n}`,
  ],
])('Available for Removed in %s', (_, body, rest = '') => {
  it.each([
    ['False', ['available/go-false-when-removed']],
    ['Unknown', ['available/go-false-when-removed']],
    ['True', []],
  ])('as %s', async (status, found) => {
    expect(await checked(body.replace('STATUS', status), rest.replace('STATUS', status))).toEqual(found);
  });
});

it.each([
  ['another condition', ifRemoved(set('False').replace('OperatorAvailable', 'OperatorDegraded'))],
  ['another state', `if state == operatorv1.Unmanaged {\n${set('Unknown')}\n}\n// Removed`],
  ['a removal that failed', ifRemoved(`if err := remove(); err != nil {\n${set('False')}\n}`)],
  [
    'a condition that is only read',
    ifRemoved('_ = helpers.IsConditionEqual(all, configv1.OperatorAvailable, configv1.ConditionFalse)'),
  ],
  ['a helper that decides for itself', ifRemoved('report()'), `func report() {\nif broken() {\n${set('False')}\n}\n}`],
])('finds nothing in %s', async (_, body, rest) => {
  expect(await checked(body, rest)).toEqual([]);
});

it('says when the status cannot be followed', async () => {
  const body = ifRemoved('set(Condition{Type: configv1.OperatorAvailable, Status: other.Status()})');
  expect(await checked(body)).toEqual(['go-status-not-followed']);
});

it.each([
  ['no branch for Removed', `if state == operatorv1.Unmanaged {\nreturn\n}\nif ready == 0 {\n${set('False')}\n}`, true],
  ['a branch that goes on', `${ifRemoved('remove()')}\nif ready == 0 {\n${set('False')}\n}`, true],
  ['a branch that returns', `${ifRemoved('return')}\n${set('False')}`, false],
  ['a return unless Managed', `if state != operatorv1.Managed {\nreturn\n}\n${set('False')}`, false],
  ['an `else`', `${ifRemoved('remove()')} else {\n${set('False')}\n}`, false],
  ['a `case` for Managed', `switch state {\ncase operatorv1.Managed:\n${set('False')}\n}`, false],
  ['only True', set('True'), false],
])('with %s, says whether Removed may fall through to False', async (_, body, mayFallThrough) => {
  expect(await checked(body)).toEqual(mayFallThrough ? ['go-no-removed-status'] : []);
});

it('leaves an operator from a catalog alone', async () => {
  const text = `package operator\nfunc sync() {\n${ifRemoved('set(metav1.Condition{Type: "Available", Status: metav1.ConditionFalse})')}\n}\n`;
  expect((await check([{ name: 'status.go', text }])).findings).toEqual([]);
});
