export { clauseAddress, conventionOf } from './addresses.ts';
export { applyFixes } from './apply-fixes.ts';
export { APPLIERS, SEVERITIES } from './types.ts';
export { code, count, list } from './wording.ts';
