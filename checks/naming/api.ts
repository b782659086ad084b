export { type FoundOperators, findOperators, type NameKind, type OperatorMatch, type Suggestion } from './finder.ts';
export { type Command, describeException, OPERATOR_NAMES, type OperatorNames } from './names.ts';
