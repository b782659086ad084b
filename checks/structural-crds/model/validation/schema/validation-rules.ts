import { type Cause, inNode, invalid, type Place, required, unsupported } from '../../crd/cause.ts';
import { resolveFieldPath } from '../../crd/field-path.ts';
import type { Schema, ValidationRule } from '../../crd/schema.ts';

const REASONS = ['FieldValueInvalid', 'FieldValueForbidden', 'FieldValueRequired', 'FieldValueDuplicate'];
const LINE_BREAK = /[\n\r]/;

function isBlank(text: string): boolean {
  return text !== '' && text.trim() === '';
}

/** The shape of each `x-kubernetes-validations` entry. Paths are followed only where the node has a structural form. */
export function* checkValidationRules(node: Schema, followPaths: boolean): Generator<Cause> {
  for (const [index, { rule, message, messageExpression, reason, fieldPath }] of node.validations.entries()) {
    const at = (key: keyof ValidationRule): Place => inNode(node, 'x-kubernetes-validations', index, key);
    if (rule.trim() === '') yield required(at('rule'), 'rule-key-blank');
    else if (isBlank(message)) yield invalid(at('message'), 'rule-key-blank');
    else if (LINE_BREAK.test(message.trim())) yield invalid(at('message'), 'rule-key-multiline');
    else if (message === '' && LINE_BREAK.test(rule.trim())) yield required(at('message'), 'rule-needs-message');
    if (isBlank(messageExpression)) yield required(at('messageExpression'), 'rule-key-blank');
    if (reason !== undefined && !REASONS.includes(reason)) {
      yield unsupported(at('reason'), { code: 'rule-reason-unknown', value: reason, allowed: REASONS });
    }
    if (isBlank(fieldPath)) yield invalid(at('fieldPath'), 'rule-key-blank');
    if (LINE_BREAK.test(fieldPath)) yield invalid(at('fieldPath'), 'rule-key-multiline');
    if (fieldPath && followPaths && !resolveFieldPath(node, fieldPath, true)) {
      yield invalid(at('fieldPath'), { code: 'rule-field-path-unresolved', value: fieldPath });
    }
  }
}
