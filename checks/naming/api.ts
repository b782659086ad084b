export { findOperators, type OperatorMatch } from './model/finder.ts';
export { type Command, describeException, OPERATOR_NAMES } from './model/names.ts';
export type { ProfileRow, ProfilesVerdict } from './profiles/verdict.ts';
