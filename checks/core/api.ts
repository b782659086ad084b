export { clauseAddress, conventionOf } from './addresses.ts';
export { applyFixes } from './apply-fixes.ts';
export { groupBy, memoised, once } from './collections.ts';
export { likelyName } from './likely-name.ts';
export { checkedSomething, isUnjudged, type Overall, overallOf } from './overall.ts';
export { isExcusable, withViews } from './report.ts';
export { isAtLeast, worstFirst } from './severity.ts';
export { SEVERITIES } from './types.ts';
export { code, count, list } from './wording.ts';
