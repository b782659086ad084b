export { findOperators, type OperatorMatch } from './finder.ts';
export { type Command, describeException, OPERATOR_NAMES } from './names.ts';
