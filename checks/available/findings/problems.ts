import type { Problem } from '../../core/convention.ts';
import { code, shellWord } from '../../core/wording.ts';
import type { ConditionType } from '../../platform/cluster-operators/status.ts';
import type { Analysis, Complaint, Message, Operator } from '../analysis.ts';

// Wording that several rules share.

/** Points at a condition. The faults of an operator that no update waits for are not errors. */
export function atCondition(operator: Operator, type: ConditionType): Pick<Problem, 'at' | 'object' | 'severity'> {
  return {
    at: operator.conditions[type].at,
    ...(operator.manifest && { object: operator.manifest.ref }),
    ...(!operator.isGated && { severity: 'warning' }),
  };
}

/** The operator's own explanation as a further sentence, if it gave one. */
export function itsWords({ conditions }: Operator, type: ConditionType): string {
  const { reason, message } = conditions[type];
  return message || reason ? ` It says ${code(message || reason)}.` : '';
}

export function describeCommand(name: string): string {
  return code(`oc describe co ${shellWord(name)}`);
}

export function messagesOf({ messages }: Analysis, complaint: Complaint): Message[] {
  return messages.filter((message) => message.complaint === complaint);
}
