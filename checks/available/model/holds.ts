import { runLevelOf } from '../../platform/cluster-operators/catalogue.ts';
import { isBefore } from '../../platform/cluster-operators/versions.ts';
import type { Hold, Message, Operator } from '../analysis.ts';
import { likelyCauseOf } from './likely-cause.ts';
import { isDegraded, isUnavailable } from './operator-status.ts';
import type { PhaseReading } from './phase.ts';

/** What the cluster-version operator tests at each operator, in its order. */
const GATE: Hold['complaint'][] = ['no-versions', 'not-available', 'degraded', 'waiting'];

/** It is failing, as opposed to not finished. */
export function isFault({ complaint }: Hold): boolean {
  return complaint !== 'waiting';
}

function shownComplaint(operator: Operator, reading: PhaseReading): Hold['complaint'] | undefined {
  const { version, behind, progressing } = operator;
  if (isUnavailable(operator)) return 'not-available';
  if (isDegraded(operator)) return 'degraded';
  // Up to 4.7 an install waited for versions too.
  if (behind || (version === '' && (reading.phase !== 'installing' || isBefore(reading.to, '4.8')))) return 'waiting';
  return version === null && progressing === 'True' && reading.phase === 'updating' ? 'waiting' : undefined;
}

/** The operators that a message or their status shows to be in the way, in the payload's order. */
export function holdsOf(operators: Operator[], messages: Message[], reading: PhaseReading): Hold[] {
  const named = new Map<string, Message>();
  for (const message of messages) {
    if (message.complaint !== 'waiting' || !named.has(message.name)) named.set(message.name, message);
  }
  const byName = new Map(operators.map((operator) => [operator.name, operator]));
  return [...new Set([...byName.keys(), ...named.keys()])]
    .flatMap((name) => {
      const [operator, message] = [byName.get(name), named.get(name)];
      const shown = operator?.isGated ? shownComplaint(operator, reading) : undefined;
      const complaint = GATE.find((test) => test === shown || test === message?.complaint);
      const at = operator?.at ?? message?.at;
      return complaint && at ? { name, complaint, at, operator, message } : [];
    })
    .sort((a, b) => runLevelOf(a.name) - runLevelOf(b.name));
}

/** Causes before their effects, and faults before operators that are merely not done. */
export function likeliestFirst(holds: Hold[], { phase }: PhaseReading): Hold[] {
  const causeAmong = (some: Hold[]): ((name: string) => string | undefined) => {
    const namesOf = (test: (hold: Hold) => boolean): Set<string> => new Set(some.filter(test).map(({ name }) => name));
    const down = namesOf(({ complaint }) => complaint === 'not-available');
    const failing = namesOf((hold) => isFault(hold) || phase === 'installing');
    return (name) => likelyCauseOf(name, down, failing);
  };
  // If the cluster names an operator as failing, its cause is looked for only among the others that it names.
  const [amongNamed, amongAll] = [causeAmong(holds.filter(({ message }) => message)), causeAmong(holds)];
  const causeOf = ({ name, message }: Hold): string | undefined => (message ? amongNamed : amongAll)(name);
  const rank = (hold: Hold): number => {
    if (hold.cause) return 6;
    if (isFault(hold)) return (hold.message ? 0 : 2) + (hold.complaint === 'degraded' ? 1 : 0);
    return hold.message || hold.operator?.progressing === 'True' ? 4 : 5;
  };
  return holds.map((hold) => ({ ...hold, cause: causeOf(hold) })).sort((a, b) => rank(a) - rank(b));
}
