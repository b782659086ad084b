import { code, list } from '../core/wording.ts';
import type { Fault, Run, Upgrade, Write } from './analysis.ts';
import { inProse } from './applier-names.ts';
import { isActiveRunLevel, undashed } from './keys.ts';
import type { ApplierAccount, Fate, KeyFate } from './verdict.ts';

// Puts one applier's run into words.

export interface Summary extends Pick<ApplierAccount, 'tone' | 'summary'> {
  clause: string;
}

function explain(fault: Fault): { reason: string; clause: string } {
  const entry = code(String(fault.path.at(-1)));
  switch (fault.type) {
    case 'dash':
      return { reason: `${entry} is not a valid key`, clause: 'trailing-dash' };
    case 'key':
      return { reason: `${entry} is not a valid key`, clause: 'valid-keys-and-values' };
    case 'value':
      return { reason: `the value of ${entry} is not valid`, clause: 'valid-keys-and-values' };
    case 'non-string':
      return {
        reason: `${entry} is not a ${fault.isWholeMap ? 'mapping' : 'string'}`,
        clause: 'valid-keys-and-values',
      };
    case 'size':
      return { reason: 'the annotations are larger than 256 KiB', clause: 'valid-keys-and-values' };
    case 'selector-changed':
      return { reason: 'the selector cannot change', clause: 'selectors' };
    case 'selector-mismatch':
      return { reason: `the pod template does not match the selector on ${entry}`, clause: 'selectors' };
    case 'job-template':
      return { reason: "a Job's pod template cannot change", clause: 'selectors' };
    case 'conflict':
      return { reason: `another manager owns ${entry}`, clause: 'field-ownership' };
    case 'delete-value':
      return { reason: `${entry} must be exactly \`"true"\``, clause: 'delete-annotation' };
  }
}

function summariseRefusal({ before, upgraded, fresh }: Run, fault: Fault): Summary {
  const { reason, clause } = explain(fault);
  const isRefused = ({ faults }: Write): boolean => faults.length > 0;
  let what = 'both the upgrade and a fresh install are refused';
  if (!before) what = 'the install is refused';
  else if (!isRefused(fresh)) what = 'the upgrade is refused';
  else if (!isRefused(upgraded)) what = 'the upgrade passes but a fresh install is refused';
  return { tone: 'bad', summary: `${what}, because ${reason}`, clause };
}

/** Each takes the keys, and whether there is just one. */
const CATCHES: [Fate, string, (keys: string, one: boolean) => string][] = [
  [
    'stays',
    'dropping-is-not-removing',
    (keys, one) =>
      `${keys} ${one ? 'stays' : 'stay'} on upgraded clusters, and a fresh install does not have ${one ? 'it' : 'them'}`,
  ],
  ['undefined', 'trailing-dash', (keys) => `an upgrade may keep or remove ${keys}`],
  ['ignored', 'ignored-edits', (keys) => `the edit to ${keys} never reaches upgraded clusters`],
  ['wiped', 'foreign-keys', (keys) => `the upgrade also removes ${keys}, which the manifest does not set`],
];

export function summarise(run: Run, { previous }: Upgrade): Summary {
  const clause = 'dropping-is-not-removing';
  if (run.style === 'outside') return { tone: 'unknown', summary: 'this kind is not simulated', clause };
  const fault = run.upgraded.faults[0] ?? run.fresh.faults[0];
  if (fault) return summariseRefusal(run, fault);
  if (!run.upgraded.stored) {
    const summary = 'an upgrade deletes the object, and a fresh install never creates it';
    return { tone: 'good', summary, clause: 'delete-annotation' };
  }
  if (!run.before) return { tone: 'good', summary: 'a fresh install accepts its labels and annotations', clause };
  const keysThat = (fate: Fate): string[] => run.keys.filter((key) => key.fate === fate).map(({ key }) => code(key));
  const named = (keys: string[]): string => list([...new Set(keys)], 'and', 3);
  for (const [fate, clause, say] of CATCHES) {
    const keys = keysThat(fate);
    if (keys.length > 0) return { tone: 'caution', summary: say(named(keys), new Set(keys).size === 1), clause };
  }
  const unexplained = keysThat('unexplained');
  if (unexplained.length > 0 && (!previous || keepsRunLevel(run))) {
    return { tone: 'unknown', summary: `the upgrade keeps ${named(unexplained)}; cannot tell who set that`, clause };
  }
  const removed = keysThat('removed');
  const others =
    unexplained.length + keysThat('foreign').length > 0 ? ', but for keys that the manifest did not set' : '';
  const alike = `upgraded clusters match a fresh install${others}`;
  return {
    tone: 'good',
    summary: removed.length > 0 ? `the upgrade removes ${named(removed)}, and ${alike}` : alike,
    clause,
  };
}

/** The upgraded Namespace has run level 0 or 1, and its manifest does not say so. */
export function keepsRunLevel({ keys, upgraded }: Run): boolean {
  return keys.some(
    ({ map, key, fate }) =>
      map === 'labels' &&
      (fate === 'stays' || fate === 'unexplained') &&
      isActiveRunLevel(key, upgraded.stored?.maps.labels.get(key)),
  );
}

function basisCaveat({ applier, basis, style }: Run, kind: string): string | false {
  if (style === 'outside')
    return `The CVO has separate code for ${kind}, and its handling of the keys is unknown here.`;
  if (basis === 'unknown') {
    return `library-go has no apply function for ${kind}, so its handling is unknown. This assumes that the operator uses library-go's merge, and creates the object as written.`;
  }
  if (basis === 'recorded') return false;
  return style === 'kubectl'
    ? `kubectl was not run on ${kind}: its handling is read from how it treats other kinds.`
    : `How ${inProse([applier])} handles ${kind} was only read from source, not run.`;
}

export function caveatsOf(run: Run, { sent }: Upgrade): string[] {
  const { applier, before, upgraded, style } = run;
  const isGenericUpdate = style === 'cvo-generic' && before?.isLive === false && upgraded.stored !== undefined;
  return [
    basisCaveat(run, code(sent.manifest.ref.kind)),
    upgraded.unwritten === 'create-only' && 'The manifest is create-only, so the CVO never updates the object.',
    upgraded.unwritten === 'same-body' && 'Nothing outside `metadata` changes, so the CVO does not write this kind.',
    isGenericUpdate &&
      upgraded.unwritten === 'same-body' &&
      'That assumes that the server adds no defaults to it. The live object would show.',
    isGenericUpdate && !upgraded.unwritten && 'The CVO replaces both maps of this kind, so keys set by others go too.',
    applier === 'client-side' &&
      before?.isLive === true &&
      !before.lastApplied &&
      'The live object has no last-applied annotation, so kubectl drops nothing.',
    applier === 'server-side' &&
      before?.isLive === true &&
      (before.owners
        ? 'This simulates the field manager `kubectl`.'
        : 'Cannot tell who owns each key, or whether there are conflicts: get the live object with `--show-managed-fields`.'),
    run.previousRefused &&
      'A fresh install of the old manifest is refused. The old cluster is shown without those keys.',
    sent.extent === 'excerpt' && 'Only the lines that the diff shows are simulated.',
  ].filter((caveat) => caveat !== false);
}

export function fatesOf({ keys, upgraded, fresh }: Run): KeyFate[] {
  const fates = new Map<string, KeyFate>();
  for (const { map, key, fate } of keys) if (fate !== 'same') fates.set(`${map} ${key}`, { map, key, fate });
  for (const { type, map, key: written } of [...upgraded.faults, ...fresh.faults]) {
    const key = type === 'dash' ? undashed(written) : written;
    if (map && key !== undefined) fates.set(`${map} ${key}`, { map, key, fate: 'refused' });
  }
  return [...fates.values()];
}
