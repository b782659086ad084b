import { expressionOf } from '../../findings/bounds.ts';
import { causeRule } from '../../findings/cause-rule.ts';
import { rewriteFixes } from './rewrite.ts';

export default causeRule({
  id: 'structural-crds/invalid-expression',
  severity: 'error',
  summary: 'A CEL `rule` or `messageExpression` that does not parse or type-check.',
  clause: 'cel',
  messages: {
    'expression-invalid': (cause) => `A ${expressionOf(cause)} ${cause.fault}.`,
    'rules-without-type': ({ name }) =>
      `${name} has rules, but they cannot read it: it, or what it holds, has no \`type\`.`,
  },
  remedy: 'Correct the expression.',
  remedies: {
    'expression-invalid': ({ remedy }) => remedy,
    'rules-without-type': 'Give it a `type`, or move the rules to a node that has one.',
  },
  remediesFitGo: true,
  inGo: 'Correct the expression in its `+kubebuilder:validation:XValidation` marker.',
  fixes: rewriteFixes,
});
