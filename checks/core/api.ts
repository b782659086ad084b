export { address, clauseAddress, conventionOf, ruleAddress } from './addresses.ts';
export { applyFixes } from './apply-fixes.ts';
export { APPLIERS, SEVERITIES } from './types.ts';
export { code, count, list, shellWord } from './wording.ts';
