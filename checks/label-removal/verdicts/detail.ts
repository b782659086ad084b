import { code } from '../../core/wording.ts';
import { applierEntry } from '../../platform/appliers.ts';
import type { Upgrade } from '../analysis.ts';
import { differingKeys, NO_KEYS } from '../model/key-maps.ts';
import { undashed } from '../model/keys.ts';
import { isOnJobTemplate } from '../model/maps.ts';
import { shownValue } from '../model/shown-value.ts';
import type { Cause, Sent, Simulation, Stored, Write } from '../model/types.ts';
import type { ApplierDetail, KeyFate, ObjectKeys, UpgradeOutcome } from '../verdict.ts';
import { type Summary, summarise } from './summary.ts';

// One simulation as the plain data of a verdict.

export const NO_ANSWER: UpgradeOutcome = { refused: null, result: null, freshInstall: null, staysBehind: null };

function accepted({ stored, causes }: Write): Stored | undefined {
  return causes.length === 0 ? stored : undefined;
}

function objectKeys(sent: Sent, stored: Stored | undefined): ObjectKeys | null {
  if (!stored) return null;
  const shown = sent.maps
    .filter(({ name }) => !isOnJobTemplate(name) || stored.maps[name].size > 0)
    .map(({ name }) => [
      name,
      Object.fromEntries([...stored.maps[name]].map(([key, value]) => [key, shownValue(sent, key, value)])),
    ]);
  return Object.fromEntries(shown);
}

export function outcomeOf(simulation: Simulation, sent: Sent): UpgradeOutcome {
  if (simulation.unanswered) return NO_ANSWER;
  const [upgraded, fresh] = [accepted(simulation.upgraded), accepted(simulation.fresh)];
  const staysBehind = sent.maps.flatMap(({ name }) => {
    const extra = upgraded && fresh ? [...upgraded.maps[name].keys()].filter((key) => !fresh.maps[name].has(key)) : [];
    const keys = extra.filter((key) => !simulation.isOwnKey(key));
    return keys.length > 0 ? [[name, keys.sort()]] : [];
  });
  return {
    refused: simulation.upgraded.causes.length > 0,
    result: objectKeys(sent, upgraded),
    freshInstall: objectKeys(sent, fresh),
    staysBehind: Object.fromEntries(staysBehind),
  };
}

/** A selector's keys are shown as the pod template's labels. */
function refusedKeys(cause: Cause, { selector }: Sent): KeyFate[] {
  const { map = 'templateLabels', key } = cause;
  let keys = cause.map && key !== undefined ? [cause.type === 'dash' ? undashed(key) : key] : [];
  if (cause.type === 'selector-mismatch') keys = [cause.selected];
  if (cause.type === 'selector-changed') keys = differingKeys(cause.was.labels, selector?.labels ?? NO_KEYS);
  return keys.map((each) => ({ map, key: each, fate: 'refused' }));
}

function fatesOf({ keys, upgraded, fresh }: Simulation, sent: Sent): KeyFate[] {
  const fates = new Map<string, KeyFate>();
  for (const { path: _path, isHarmless: _isHarmless, ...traced } of keys)
    fates.set(`${traced.map} ${traced.key}`, traced);
  for (const refused of [...upgraded.causes, ...fresh.causes].flatMap((cause) => refusedKeys(cause, sent))) {
    fates.set(`${refused.map} ${refused.key}`, refused);
  }
  return [...fates.values()];
}

function caveatsOf(simulation: Simulation, { sent }: Upgrade, { summary, tone }: Summary): string[] {
  const { applier, basis, caveat, upgraded } = simulation;
  const { unwritten, doubt, caveats = [] } = upgraded;
  return [
    caveat,
    tone === 'good' && simulation.assumption,
    basis === 'read' &&
      `How ${applierEntry(applier).name} handles ${code(sent.manifest.ref.kind)} was only read from source, not run.`,
    unwritten && `The object is left as it is, because ${unwritten.reason}.`,
    ...caveats,
    doubt && !summary.includes(doubt) && `This is not certain, because ${doubt}.`,
    simulation.wasRefusedBefore &&
      'A fresh install of the old manifest is refused. The old cluster is shown without those keys.',
    sent.extent === 'excerpt' && 'Only the lines that the diff shows are simulated.',
  ].filter((line) => typeof line === 'string');
}

export function detailOf(simulation: Simulation, upgrade: Upgrade): ApplierDetail {
  const summary = summarise(simulation);
  const { name, label } = applierEntry(simulation.applier);
  const { basis, before, upgraded, fresh } = simulation;
  const { assumed } = upgrade;
  const allKeys = [before, fresh.stored].flatMap((stored) =>
    Object.values(stored?.maps ?? {}).flatMap((keys) => [...keys.keys()]),
  );
  // Lines that a diff hides could change the answer. Only a refusal of lines in sight, with nothing guessed, is sure.
  const isOpen = basis === 'unknown' || (assumed !== undefined && (assumed.isGuess || summary.tone !== 'bad'));
  return {
    name,
    label,
    tone: isOpen ? 'unknown' : summary.tone,
    summary: summary.summary,
    oldCluster: objectKeys(upgrade.sent, before),
    freshRefused: fresh.causes.length > 0,
    deleted: !upgraded.stored && upgraded.causes.length === 0 && !simulation.unanswered,
    fates: fatesOf(simulation, upgrade.sent),
    ownKeys: [...new Set(allKeys.filter(simulation.isOwnKey))],
    basis,
    caveats: caveatsOf(simulation, upgrade, summary),
  };
}
