import type { Located } from '../core/convention.ts';
import { APPLIERS, type Applier } from '../core/types.ts';
import { code, list } from '../core/wording.ts';
import { caveatsOf, fatesOf, keepsRunLevel, type Summary, summarise } from './account.ts';
import type { Run, Sent, Stored, Upgrade, Write } from './analysis.ts';
import { inProse } from './applier-names.ts';
import { RUN_LEVEL_EFFECT } from './keys.ts';
import { MAP_NOUNS } from './maps.ts';
import { quotedValue, shownValue } from './shown-value.ts';
import type { ApplierAccount, ObjectKeys, UpgradeOutcome, UpgradeVerdict } from './verdict.ts';

const NO_ANSWER: UpgradeOutcome = { refused: null, result: null, freshInstall: null, staysBehind: null };
const WORST_FIRST = ['bad', 'caution', 'unknown', 'good'];
const MOST_KEYS_IN_EVIDENCE = 5;

function accepted({ stored, faults }: Write): Stored | undefined {
  return faults.length === 0 ? stored : undefined;
}

function objectKeys(sent: Sent, stored: Stored | undefined): ObjectKeys | null {
  if (!stored) return null;
  const shown = sent.maps.map(({ name }) => {
    const entries = [...stored.maps[name]].map(([key, value]) => [key, shownValue(sent, key, value)]);
    return [name, Object.fromEntries(entries)];
  });
  return Object.fromEntries(shown);
}

function outcomeOf(run: Run, sent: Sent): UpgradeOutcome {
  if (run.style === 'outside') return NO_ANSWER;
  const [upgraded, fresh] = [accepted(run.upgraded), accepted(run.fresh)];
  const staysBehind = sent.maps.flatMap(({ name }) => {
    const keys = upgraded && fresh ? [...upgraded.maps[name].keys()].filter((key) => !fresh.maps[name].has(key)) : [];
    return keys.length > 0 ? [[name, keys.sort()]] : [];
  });
  return {
    refused: run.upgraded.faults.length > 0,
    result: objectKeys(sent, upgraded),
    freshInstall: objectKeys(sent, fresh),
    staysBehind: Object.fromEntries(staysBehind),
  };
}

function accountOf(run: Run, upgrade: Upgrade, { tone, summary }: Summary): ApplierAccount {
  return {
    name: inProse([run.applier]),
    tone: run.basis === 'unknown' ? 'unknown' : tone,
    summary,
    oldCluster: objectKeys(upgrade.sent, run.before),
    freshRefused: run.fresh.faults.length > 0,
    deleted: !run.upgraded.stored && run.upgraded.faults.length === 0,
    fates: fatesOf(run),
    basis: run.basis,
    caveats: caveatsOf(run, upgrade),
  };
}

function keyLines(run: Run, sent: Sent): string[] {
  const telling = run.keys.filter(({ fate }) => fate !== 'same' && fate !== 'foreign' && fate !== 'unexplained');
  const lines = telling.slice(0, MOST_KEYS_IN_EVIDENCE).map(({ map, key, fate }) => {
    const on = (stored: Stored | undefined): string => {
      const value = stored?.maps[map].get(key);
      return value === undefined ? 'absent' : quotedValue(sent, key, value);
    };
    const after = fate === 'undefined' ? 'undefined' : on(run.upgraded.stored);
    const fresh =
      run.fresh.faults.length > 0 ? 'a fresh install is refused' : `${on(run.fresh.stored)} on a fresh install`;
    return `The ${MAP_NOUNS[map]} ${code(key)} is ${on(run.before)} before the upgrade, ${after} after it, and ${fresh}.`;
  });
  const unexplained = run.keys.filter(({ fate }) => fate === 'unexplained').map(({ key }) => code(key));
  return [
    ...lines,
    ...(telling.length > lines.length ? [`Other keys that change or differ: ${telling.length - lines.length}.`] : []),
    ...(unexplained.length > 0
      ? [`Cannot tell who set ${list(unexplained)}: an older manifest, or another controller.`]
      : []),
    ...(sent.kind === 'Namespace' && keepsRunLevel(run) ? [`That run level ${RUN_LEVEL_EFFECT}.`] : []),
  ];
}

function perApplier<Value>(workOut: (applier: Applier) => Value): Record<Applier, Value> {
  return Object.fromEntries(APPLIERS.map((applier) => [applier, workOut(applier)])) as Record<Applier, Value>;
}

type Wording = Pick<UpgradeVerdict, 'headline' | 'tone' | 'evidence' | 'clause'>;

function wordingForEach(
  subject: string,
  accounts: UpgradeVerdict['accounts'],
  summaries: Record<Applier, Summary>,
): Wording {
  const unsure = APPLIERS.filter((applier) => accounts[applier].basis !== 'recorded');
  const notes = [...new Set(unsure.flatMap((applier) => accounts[applier].caveats.slice(0, 1)))];
  const worstFirst = WORST_FIRST.flatMap((tone) => APPLIERS.filter((applier) => summaries[applier].tone === tone));
  const [lead, ...others] = [...new Set(worstFirst.map((applier) => summaries[applier].summary))].map(
    (summary) => `Under ${inProse(APPLIERS.filter((applier) => summaries[applier].summary === summary))}, ${summary}.`,
  );
  if (others.length === 0) {
    const { summary, tone, clause } = summaries.cvo;
    return { headline: `${subject}: under every applier, ${summary}.`, tone, evidence: notes, clause };
  }
  const headline = `${subject}: it depends on the applier. ${lead}`;
  return { headline, tone: 'unknown', evidence: [...others, ...notes], clause: 'which-applier' };
}

export function upgradeVerdict(upgrade: Upgrade): Located<UpgradeVerdict> {
  const { sent, runs, applier, applierEvidence } = upgrade;
  const { ref, span } = sent.manifest;
  const summaries = perApplier((each) => summarise(runs[each], upgrade));
  const accounts = perApplier((each) => accountOf(runs[each], upgrade, summaries[each]));
  const byApplier = perApplier((each) => outcomeOf(runs[each], sent));
  const subject = /^\w{1,63}$/.test(ref.kind) ? ref.kind : code(ref.kind);
  const named = ref.name ? `${subject} ${code(ref.name)}` : subject;
  const wording: Wording = applier
    ? {
        headline: `${named}: under ${inProse([applier])}, ${accounts[applier].summary}.`,
        tone: accounts[applier].tone,
        evidence: [
          ...keyLines(runs[applier], sent),
          ...(applierEvidence ? [`The applier is ${inProse([applier])}: ${applierEvidence}.`] : []),
          ...accounts[applier].caveats,
        ],
        clause: summaries[applier].clause,
      }
    : wordingForEach(named, accounts, summaries);
  return {
    type: 'upgrade',
    at: span,
    object: ref,
    ...wording,
    clause: `label-removal#${wording.clause}`,
    applier: applier ?? null,
    applierEvidence: applierEvidence ?? null,
    history: upgrade.history,
    ...(applier ? byApplier[applier] : NO_ANSWER),
    byApplier,
    accounts,
  };
}
