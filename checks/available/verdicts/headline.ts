import { code, list } from '../../core/wording.ts';
import type { OperatorStatus } from '../analysis.ts';
import { isDegraded, isFalseWhenRemoved, isUnavailable, isUnknownWhenUnmanaged } from '../model/operator-status.ts';
import type { Tone } from '../verdict.ts';
import { stated, stopsThere } from '../wording.ts';

export interface Headline {
  headline: string;
  tone: Tone;
  clause: string;
}

function says(tone: Tone, clause: string, headline: string): Headline {
  return { headline, tone, clause: `available#${clause}` };
}

function badConditions(operator: OperatorStatus): Headline | undefined {
  const { available, degraded, isGated } = operator;
  const name = code(operator.name);
  const tone = isGated ? 'bad' : 'caution';
  const stops = stopsThere(operator, 'An update');
  if (isFalseWhenRemoved(operator)) {
    const found = `${name} is Removed and reports ${stated('Available', available)}, which is a bug.`;
    return says(tone, 'removed-stays-available', `${found} ${stops}`);
  }
  if (isUnknownWhenUnmanaged(operator)) {
    return says(tone, 'unmanaged', `${name} is Unmanaged, so its conditions are Unknown. ${stops}`);
  }
  if (isUnavailable(operator)) {
    const found = available === 'False' ? 'is not available' : `reports ${stated('Available', available)}`;
    const also = available === 'False' && degraded === 'True' ? ', and is degraded' : '';
    return says(tone, 'available-gates', `${name} ${found}${also}. ${stopsThere(operator, 'An install or update')}`);
  }
  if (!isDegraded(operator)) return undefined;
  const found = degraded === 'True' ? 'is degraded' : `reports ${stated('Degraded', degraded)}`;
  return says(tone, 'degraded-gates', `${name} ${found}. ${stops}`);
}

function badVersion({
  name,
  version,
  behind,
  isAwaited,
  isGated,
  managementState,
}: OperatorStatus): Headline | undefined {
  if (behind && isAwaited && managementState === 'Removed') {
    const text = `${code(name)} is Removed, but must still report the new version. The update waits until it does. If that lasts, it is a bug.`;
    return says('caution', 'operator-version', text);
  }
  if (version === '' && isGated !== false) {
    return says('caution', 'operator-version', `${code(name)} reports no version. An update waits until it does.`);
  }
  const waits = `An update waits until ${code(name)} ${behind ? 'reports the new version' : 'has finished'}.`;
  return isAwaited ? says('caution', 'operator-version', waits) : undefined;
}

/** What one operator's status means, most important thing first. */
export function headlineOf(operator: OperatorStatus): Headline {
  const { available, progressing, degraded, upgradeable, managementState, behind } = operator;
  const name = code(operator.name);
  const trouble = badConditions(operator) ?? badVersion(operator);
  if (trouble) return trouble;
  if (upgradeable === 'False') {
    return says('caution', 'upgradeable', `${name} keeps a minor update from starting. Patch updates can start.`);
  }
  if (available === null || degraded === null) {
    const unseen = [...(available === null ? ['Available'] : []), ...(degraded === null ? ['Degraded'] : [])];
    const why = `this input does not show its ${list(unseen, 'or')} status`;
    return says('unknown', 'what-a-table-hides', `Cannot tell whether ${name} would stop an update: ${why}.`);
  }
  if (managementState === 'Removed') {
    const text = `This is not a bug: ${name} is Removed and reports \`Available=True\`, as it should.`;
    return says('good', 'removed-stays-available', text);
  }
  if (managementState === 'Unmanaged') {
    return says('caution', 'unmanaged', `${name} is Unmanaged: it reports good health, but repairs nothing.`);
  }
  const found = `${name} is available and not degraded.`;
  if (behind) return says('good', 'operator-version', `${found} It has yet to update.`);
  if (progressing === 'True')
    return says('good', 'progressing', `${found} It is rolling out a change, which blocks no update.`);
  return says('good', 'available-gates', found);
}
