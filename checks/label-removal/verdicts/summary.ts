import { code, list } from '../../core/wording.ts';
import { isActiveRunLevel } from '../model/keys.ts';
import type { Cause, Simulation, Write } from '../model/types.ts';
import type { ApplierDetail, Fate } from '../verdict.ts';

// What one applier does to one object, as a clause.

export interface Summary extends Pick<ApplierDetail, 'tone' | 'summary'> {
  clause: string;
}

const DROPPING = 'dropping-is-not-removing';
const VALIDITY = 'valid-keys-and-values';

export function explain(cause: Cause): [reason: string, clause: string] {
  const entry = code(String(cause.path.at(-1)));
  switch (cause.type) {
    case 'dash':
      return [`${entry} is not a valid key`, 'trailing-dash'];
    case 'key':
      return [`${entry} is not a valid key`, VALIDITY];
    case 'value':
      return [`the value of ${entry} is not valid`, VALIDITY];
    case 'non-string':
      return [`${entry} is not a ${cause.isWholeMap ? 'mapping' : 'string'}`, VALIDITY];
    case 'size':
      return ['the annotations are larger than 256 KiB', VALIDITY];
    case 'selector-changed':
      return ['the selector cannot change', 'selectors'];
    case 'selector-mismatch':
      return [`the pod template does not match the selector on ${entry}`, 'selectors'];
    case 'job-template':
      return ["a Job's pod template cannot change", 'selectors'];
    case 'claim-template':
      return [`${entry} in \`volumeClaimTemplates\` cannot change`, 'selectors'];
    case 'conflict':
      return [`another field manager owns ${entry}`, 'field-ownership'];
    case 'delete-value':
      return [`${entry} must be exactly \`"true"\``, 'delete-annotation'];
  }
}

/** "the upgrade", or "the upgrade from `widget.v1.0.0`". */
export function theUpgrade({ from }: Simulation): string {
  return from.length > 0 ? `the upgrade from ${list(from.map(code), 'or', 3)}` : 'the upgrade';
}

function summariseRefusal(simulation: Simulation, cause: Cause): Summary {
  const { before, upgraded, fresh } = simulation;
  const [reason, clause] = explain(cause);
  const isRefused = ({ causes }: Write): boolean => causes.length > 0;
  let what = 'both the upgrade and a fresh install are refused';
  if (!before) what = 'the install is refused';
  else if (!isRefused(fresh)) what = `${theUpgrade(simulation)} is refused`;
  else if (!isRefused(upgraded)) what = 'the upgrade passes but a fresh install is refused';
  return { tone: 'bad', summary: `${what}, because ${reason}`, clause };
}

/** Each takes the keys, and whether there is just one. */
const CATCHES: [Fate, string, (keys: string, one: boolean) => string][] = [
  [
    'stays',
    DROPPING,
    (keys, one) =>
      `${keys} ${one ? 'stays' : 'stay'} on upgraded clusters, and a fresh install does not have ${one ? 'it' : 'them'}`,
  ],
  ['undefined', 'trailing-dash', (keys) => `an upgrade may keep or remove ${keys}`],
  ['ignored', 'ignored-edits', (keys) => `the manifest's value for ${keys} never reaches upgraded clusters`],
  ['wiped', 'foreign-keys', (keys) => `the upgrade also removes ${keys}, which the manifest never set`],
];

function summariseKeys(simulation: Simulation): Summary {
  const keysThat = (fate: Fate, isHarmless = false): string[] => {
    const keys = simulation.keys.filter((key) => key.fate === fate && Boolean(key.isHarmless) === isHarmless);
    return [...new Set(keys.map(({ key }) => code(key)))];
  };
  const named = (keys: string[]): string => list(keys, 'and', 3);
  for (const [fate, clause, say] of CATCHES) {
    const keys = keysThat(fate);
    if (keys.length > 0) return { tone: 'caution', summary: say(named(keys), keys.length === 1), clause };
  }
  const unexplained = keysThat('unexplained');
  if (unexplained.length > 0 && (!simulation.previous || keepsRunLevel(simulation))) {
    return {
      tone: 'unknown',
      summary: `the upgrade keeps ${named(unexplained)}; cannot tell who set that`,
      clause: DROPPING,
    };
  }
  const removed = keysThat('removed');
  const harmless = keysThat('stays', true);
  const exceptions = [
    ...(unexplained.length + keysThat('foreign').length > 0 ? ['keys that the manifest did not set'] : []),
    ...(harmless.length > 0 ? [`${named(harmless)}, which nothing reads from the cluster`] : []),
  ];
  const others = exceptions.length > 0 ? `, apart from ${exceptions.join(' and ')}` : '';
  const upgrade = theUpgrade(simulation);
  const alike = `its labels and annotations match a fresh install${others}`;
  const summary =
    removed.length > 0 ? `${upgrade} removes ${named(removed)}, and ${alike}` : `after ${upgrade} ${alike}`;
  return { tone: 'good', summary, clause: DROPPING };
}

function summariseWrite(simulation: Simulation): Summary {
  const { before, upgraded } = simulation;
  if (upgraded.halted) {
    const outcome = before && !upgraded.stored ? 'and the old object is deleted' : 'so it is not written';
    return { tone: 'caution', summary: `the upgrade stops because ${upgraded.halted}, ${outcome}`, clause: 'olm' };
  }
  if (!upgraded.stored) {
    const summary = 'an upgrade deletes the object, and a fresh install never creates it';
    return { tone: 'good', summary, clause: 'delete-annotation' };
  }
  return before
    ? summariseKeys(simulation)
    : { tone: 'good', summary: 'a fresh install accepts its labels and annotations', clause: DROPPING };
}

export function summarise(simulation: Simulation): Summary {
  const { upgraded, fresh, unanswered } = simulation;
  const cause = upgraded.causes[0] ?? fresh.causes[0];
  if (unanswered && !cause) return { tone: 'unknown', summary: unanswered, clause: DROPPING };
  const summary = cause ? summariseRefusal(simulation, cause) : summariseWrite(simulation);
  const isDoubted = upgraded.doubt && (summary.tone === 'good' || cause?.type === 'conflict');
  return isDoubted ? { ...summary, tone: 'unknown', summary: `cannot tell, because ${upgraded.doubt}` } : summary;
}

/** The upgraded Namespace has run level 0 or 1, and its manifest does not say so. */
export function keepsRunLevel({ keys, upgraded }: Simulation): boolean {
  return keys.some(
    ({ map, key, fate }) =>
      map === 'labels' &&
      (fate === 'stays' || fate === 'unexplained') &&
      isActiveRunLevel(key, upgraded.stored?.maps.labels.get(key)),
  );
}
