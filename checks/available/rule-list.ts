import type { Rule } from '../core/convention.ts';
import type { Analysis } from './analysis.ts';
import degraded from './rules/degraded/rule.ts';
import falseWhenRemoved from './rules/false-when-removed/rule.ts';
import goFalseWhenRemoved from './rules/go-false-when-removed/rule.ts';
import malformedCondition from './rules/malformed-condition/rule.ts';
import noOperatorVersion from './rules/no-operator-version/rule.ts';
import noOperators from './rules/no-operators/rule.ts';
import nodePool from './rules/node-pool/rule.ts';
import notAvailable from './rules/not-available/rule.ts';
import notRecommended from './rules/not-recommended/rule.ts';
import notUpgradeable from './rules/not-upgradeable/rule.ts';
import removedNotShown from './rules/removed-not-shown/rule.ts';
import unmanaged from './rules/unmanaged/rule.ts';
import updateFailing from './rules/update-failing/rule.ts';
import updateRefused from './rules/update-refused/rule.ts';
import updateWaiting from './rules/update-waiting/rule.ts';

export const rules: Rule<Analysis>[] = [
  falseWhenRemoved,
  goFalseWhenRemoved,
  unmanaged,
  notAvailable,
  degraded,
  notUpgradeable,
  malformedCondition,
  noOperatorVersion,
  updateWaiting,
  updateRefused,
  updateFailing,
  notRecommended,
  nodePool,
  removedNotShown,
  noOperators,
];
