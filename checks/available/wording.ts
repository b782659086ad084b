import { code, count, list } from '../core/wording.ts';
import type { Exemption, OperatorStatus, Pool } from './analysis.ts';
import type { Status } from './verdict.ts';

// Words that findings and verdicts share.

export function named(items: { name: string }[], most = 5): string {
  return list(
    items.map(({ name }) => code(name)),
    'and',
    most,
  );
}

/** "Available=False", or "no Available condition". */
export function stated(type: string, status: Status): string {
  return status ? `\`${type}=${status}\`` : `no \`${type}\` condition`;
}

const EXEMPTIONS: Record<Exemption, string> = {
  'add-on': 'It is an add-on, so no update waits for it.',
  overridden: '`spec.overrides` names its ClusterOperator, so no update waits for it.',
  disabled: 'Its capability is disabled, so no update waits for it.',
  unfamiliar: 'If it is an add-on, no update waits for it.',
  'left-behind': 'An update has gone past it, as it does if `spec.overrides` names it or the release no longer has it.',
};

/** What a failing operator does to `change`, such as "An update". */
export function stopsThere({ exemption }: OperatorStatus, change: string): string {
  return exemption ? EXEMPTIONS[exemption] : `${change} would stop there.`;
}

export function duration(minutes: number): string {
  if (minutes < 1) return 'less than a minute';
  if (minutes < 180) return count(minutes, 'minute');
  return minutes < 2880 ? `${Math.floor(minutes / 60)} hours` : `${Math.floor(minutes / 1440)} days`;
}

export function describePool({ name, state, updatedNodes }: Pool): string {
  const nodes = updatedNodes ? `, with ${updatedNodes} nodes updated` : '';
  return `The node pool ${code(name)} is ${state === 'updating' ? 'still updating' : state}${nodes}.`;
}
