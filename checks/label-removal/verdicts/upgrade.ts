import { groupBy } from '../../core/collections.ts';
import type { Located } from '../../core/convention.ts';
import { code, list } from '../../core/wording.ts';
import { APPLIERS, type Applier, perApplier } from '../../platform/appliers.ts';
import type { Upgrade } from '../analysis.ts';
import { RUN_LEVEL_EFFECT } from '../model/keys.ts';
import { MAP_NOUNS } from '../model/maps.ts';
import { quotedValue } from '../model/shown-value.ts';
import type { Sent, Simulation, Stored } from '../model/types.ts';
import type { UpgradeVerdict } from '../verdict.ts';
import { detailOf, NO_ANSWER, outcomeOf } from './detail.ts';
import { keepsRunLevel, type Summary, summarise } from './summary.ts';

const WORST_FIRST = ['bad', 'caution', 'unknown', 'good'];
const MOST_KEYS_IN_EVIDENCE = 5;

function keyLines(simulation: Simulation, sent: Sent): string[] {
  const { keys, before, upgraded, fresh } = simulation;
  const telling = keys.filter(({ fate }) => fate !== 'same' && fate !== 'foreign' && fate !== 'unexplained');
  const lines = telling.slice(0, MOST_KEYS_IN_EVIDENCE).map(({ map, key, fate, droppedIn }) => {
    const values = [before, upgraded.stored, fresh.stored].map((stored) => stored?.maps[map].get(key));
    const on = (stored: Stored | undefined): string => {
      const value = stored?.maps[map].get(key);
      return value === undefined ? 'absent' : quotedValue(sent, key, value, values);
    };
    const after = fate === 'undefined' ? 'undefined' : on(upgraded.stored);
    const installed = fresh.causes.length > 0 ? 'a fresh install is refused' : `${on(fresh.stored)} on a fresh install`;
    const dropped = droppedIn ? ` It was dropped in ${code(droppedIn)}.` : '';
    return `The ${MAP_NOUNS[map]} ${code(key)} is ${on(before)} before the upgrade, ${after} after it, and ${installed}.${dropped}`;
  });
  const unexplained = keys.filter(({ fate }) => fate === 'unexplained').map(({ key }) => code(key));
  return [
    ...lines,
    ...(telling.length > lines.length ? [`Other keys that change or differ: ${telling.length - lines.length}.`] : []),
    ...(unexplained.length > 0
      ? [`Cannot tell who set ${list(unexplained)}: an older manifest, or another controller.`]
      : []),
    ...(sent.kind === 'Namespace' && keepsRunLevel(simulation) ? [`That run level ${RUN_LEVEL_EFFECT}.`] : []),
  ];
}

type Wording = Pick<UpgradeVerdict, 'tone' | 'evidence' | 'clause'> & { answer: string };
type Details = UpgradeVerdict['accounts'];

function namesOf(group: Applier[], details: Details): string {
  const [left, ...more] = APPLIERS.filter((applier) => !group.includes(applier));
  return left && more.length === 0
    ? `every applier but ${details[left].name}`
    : list(group.map((each) => details[each].name));
}

function wordingForEach(details: Details, summaries: Record<Applier, Summary>, { simulations }: Upgrade): Wording {
  const notes = [
    ...new Set(APPLIERS.flatMap((applier) => (simulations[applier].unanswered && simulations[applier].caveat) || [])),
  ];
  const worstFirst = WORST_FIRST.flatMap((tone) => APPLIERS.filter((applier) => summaries[applier].tone === tone));
  const groups = [...groupBy(worstFirst, (applier) => summaries[applier].summary)];
  const [lead, ...others] = groups.map(([summary, group]) => `Under ${namesOf(group, details)}, ${summary}.`);
  if (others.length > 0) {
    return {
      answer: `it depends on what applies it. ${lead}`,
      tone: 'unknown',
      evidence: [...others, ...notes],
      clause: 'which-applier',
    };
  }
  // An applier that has no code for the kind does not make the others less sure.
  const speaker = worstFirst.find((applier) => details[applier].basis !== 'unknown') ?? (worstFirst[0] as Applier);
  const { summary, clause } = summaries[speaker];
  return { answer: `whatever applies it, ${summary}.`, tone: details[speaker].tone, evidence: notes, clause };
}

function wordingFor(applier: Applier, details: Details, { clause }: Summary, upgrade: Upgrade): Wording {
  const { name, summary, tone, caveats } = details[applier];
  const evidence = [
    ...keyLines(upgrade.simulations[applier], upgrade.sent),
    ...(upgrade.evidence ? [`The applier is ${name}: ${upgrade.evidence}.`] : []),
    ...caveats,
  ];
  return { answer: `under ${name}, ${summary}.`, tone, evidence, clause };
}

function headlineOf({ sent: { manifest, csv, pathInCsv }, assumed }: Upgrade, answer: string): string {
  const { kind, name } = manifest.ref;
  const within = csv && pathInCsv ? ` of ${code(csv.ref.name)}` : '';
  const subject = `${/^\w{1,63}$/.test(kind) ? kind : code(kind)}${name ? ` ${code(name)}` : ''}${within}`;
  return assumed ? `${subject}, from an incomplete diff. ${assumed.assumption}: ${answer}` : `${subject}: ${answer}`;
}

export function upgradeVerdict(upgrade: Upgrade): Located<UpgradeVerdict> {
  const { sent, simulations, applier, template } = upgrade;
  const summaries = perApplier((each) => summarise(simulations[each]));
  const accounts = perApplier((each) => detailOf(simulations[each], upgrade, summaries[each]));
  const byApplier = perApplier((each) => outcomeOf(simulations[each], sent));
  const { answer, tone, evidence, clause } = applier
    ? wordingFor(applier, accounts, summaries[applier], upgrade)
    : wordingForEach(accounts, summaries, upgrade);
  return {
    type: 'upgrade',
    at: sent.manifest.span,
    object: sent.manifest.ref,
    headline: headlineOf(upgrade, answer),
    tone,
    evidence: template ? [...evidence, `It comes from the template ${code(template)}.`] : evidence,
    clause: `label-removal#${clause}`,
    applier: applier ?? null,
    applierEvidence: upgrade.evidence ?? null,
    history: upgrade.history,
    within: (sent.pathInCsv && sent.csv?.ref.name) ?? null,
    template: template ?? null,
    ...(applier ? byApplier[applier] : NO_ANSWER),
    byApplier,
    accounts,
  };
}
