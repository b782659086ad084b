import { groupBy, memoised, once } from '../../core/collections.ts';
import type { Located } from '../../core/convention.ts';
import { code, list } from '../../core/wording.ts';
import { APPLIERS, type Applier, applierEntry, perApplier } from '../../platform/appliers.ts';
import type { Upgrade } from '../analysis.ts';
import { RUN_LEVEL_EFFECT } from '../model/keys.ts';
import { MAP_NOUNS } from '../model/maps.ts';
import { quotedValue } from '../model/shown-value.ts';
import type { Sent, Simulation, Stored } from '../model/types.ts';
import type { UpgradeVerdict } from '../verdict.ts';
import { detailOf, NO_ANSWER, outcomeOf } from './detail.ts';
import { keepsRunLevel, summarise } from './summary.ts';

const WORST_FIRST = ['bad', 'caution', 'unknown', 'good'];
const MOST_KEYS_IN_EVIDENCE = 5;

function keyLines(simulation: Simulation, sent: Sent): string[] {
  const { keys, before, upgraded, fresh } = simulation;
  const telling = keys.filter(({ fate }) => fate !== 'foreign' && fate !== 'unexplained');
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

function namesOf(group: Simulation[]): string {
  const names = (appliers: Applier[]): string => list(appliers.map((each) => applierEntry(each).name));
  const appliers = group.map(({ applier }) => applier);
  const left = APPLIERS.filter((applier) => !appliers.includes(applier));
  return left.length === 1 ? `every applier but ${names(left)}` : names(appliers);
}

function wordingForEach(upgrade: Upgrade): Wording {
  const notes = [...new Set(upgrade.possible.flatMap(({ unanswered, caveat }) => (unanswered && caveat) || []))];
  const summaryOf = memoised(summarise);
  const worstFirst = WORST_FIRST.flatMap((tone) => upgrade.possible.filter((each) => summaryOf(each).tone === tone));
  const groups = [...groupBy(worstFirst, (each) => summaryOf(each).summary)];
  const [lead, ...others] = groups.map(([summary, group]) => `Under ${namesOf(group)}, ${summary}.`);
  if (others.length > 0) {
    return {
      answer: `it depends on what applies it. ${lead}`,
      tone: 'unknown',
      evidence: [...others, ...notes],
      clause: 'which-applier',
    };
  }
  // An applier that has no code for the kind does not make the others less sure.
  const speaker = worstFirst.find(({ basis }) => basis !== 'unknown') ?? (worstFirst[0] as Simulation);
  const { summary, clause } = summaryOf(speaker);
  return { answer: `whatever applies it, ${summary}.`, tone: detailOf(speaker, upgrade).tone, evidence: notes, clause };
}

function wordingFor(applier: Applier, upgrade: Upgrade): Wording {
  const simulation = upgrade.under(applier);
  const { name, summary, tone, caveats } = detailOf(simulation, upgrade);
  const evidence = [
    ...keyLines(simulation, upgrade.sent),
    ...(upgrade.evidence ? [`The applier is ${name}: ${upgrade.evidence}.`] : []),
    ...caveats,
  ];
  return { answer: `under ${name}, ${summary}.`, tone, evidence, clause: summarise(simulation).clause };
}

function headlineOf({ sent: { manifest, csv, pathInCsv }, assumed }: Upgrade, answer: string): string {
  const { kind, name } = manifest.ref;
  const within = csv && pathInCsv ? ` of ${code(csv.ref.name)}` : '';
  const subject = `${/^\w{1,63}$/.test(kind) ? kind : code(kind)}${name ? ` ${code(name)}` : ''}${within}`;
  return assumed ? `${subject}, from an incomplete diff. ${assumed.assumption}: ${answer}` : `${subject}: ${answer}`;
}

export function upgradeVerdict(upgrade: Upgrade): Located<UpgradeVerdict> {
  const { sent, applier, template } = upgrade;
  const { answer, tone, evidence, clause } = applier ? wordingFor(applier, upgrade) : wordingForEach(upgrade);
  // These two are most of a verdict, and a text report reads neither.
  const forEach = once(() => {
    const simulations = perApplier(upgrade.under);
    const accounts = perApplier((each) => detailOf(simulations[each], upgrade));
    return { accounts, byApplier: perApplier((each) => outcomeOf(simulations[each], sent)) };
  });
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
    ...(applier ? outcomeOf(upgrade.under(applier), sent) : NO_ANSWER),
    get byApplier() {
      return forEach().byApplier;
    },
    get accounts() {
      return forEach().accounts;
    },
  };
}
