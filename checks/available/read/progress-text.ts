import type { Span } from '../../core/source.ts';
import { type Match, readSentences, type Sentence } from '../../platform/messages/sentences.ts';
import type { Progress } from '../analysis.ts';
import { statement, VERSION } from './statement.ts';

// What `oc` and the installer print about an install or update as a whole.

type Said = Omit<Progress, 'at'>;

const TARGET = String.raw`(?:(?<to>${VERSION})|\S{1,300}@sha256:\w{64})`;
const AGE = String.raw`(?:\d{1,5}[ydhms]){1,3}`;

const MINUTES_IN: Record<string, number> = { s: 1 / 60, m: 1, h: 60, d: 1440, w: 10_080, mo: 43_200, y: 525_600 };

/** `3h44m` as a table has it, or "20 hours" and "About an hour" as must-gather has. */
function minutesIn(age: string | undefined): number | undefined {
  const parts = [...(age ?? '').replace(/^.* an? /, '1').matchAll(/(\d+) ?(mo|[smhdwy])/g)];
  const minutes = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (MINUTES_IN[unit] ?? 0), 0);
  return parts.length > 0 ? Math.floor(minutes) : undefined;
}

function says(pattern: string, explain: (named: Match['named'], match: Match) => Said | undefined): Sentence<Said> {
  return { pattern: new RegExp(pattern), explain: (match) => explain(match.named, match) };
}

/** Up to 4.9 a refusal was reported as an update that fails. */
const OLD_REFUSAL = /^(?:it may not be safe to apply|the image may not be safe|could not download the update)/;

const CLUSTER_VERSION = [
  says(`Working towards ${TARGET}(?:: (?:\\d{1,5} of \\d{1,5} done \\()?(?<percent>\\d{1,3})% complete)?`, (named) => ({
    phase: 'applying',
    to: named.to,
    percent: named.percent ? Number(named.percent) : undefined,
    error: null,
  })),
  // People quote the end of that report alone. It still shows that something is being applied.
  says('(?<percent>\\d{1,3})% complete\\)?, waiting (?:on|up to)', ({ percent }) => ({
    phase: 'applying',
    percent: Number(percent),
  })),
  says(`Unable to apply ${TARGET}:`, ({ to }, match) => {
    const error = statement(match);
    return OLD_REFUSAL.test(error.message) ? { requested: to, refusal: error } : { phase: 'applying', to, error };
  }),
  says(`Cluster version is (?<to>${VERSION})`, ({ to }) => ({ phase: 'settled', to, error: null })),
  says(`(?:Error while reconciling|Stopped at) (?<to>${VERSION}):`, ({ to }, match) => ({
    phase: 'settled',
    to,
    error: statement(match),
  })),
  says(
    '(?:Preconditions failed for payload loaded|(?:Retrieving|Loading|Verifying) payload failed) version="(?<to>[^"]{0,100})"',
    ({ to }, match) => ({ requested: to || undefined, refusal: statement(match, match.text) }),
  ),
  // A forced update keeps the same words in its history.
  says('Precondition "ClusterVersionUpgradeable" failed because of', (_, match) =>
    /Forced\sthrough|[Aa]ccepted\s?Risks/.test(match.before) ? undefined : { refusal: statement(match, match.text) },
  ),
];

const GET_CLUSTER_VERSION = says(
  `(?:NAME VERSION AVAILABLE PROGRESSING SINCE STATUS )?(?:clusterversion\\.config\\.openshift\\.io/)?\\bversion (?:(?<from>${VERSION}) )?(?<available>True|False) (?<progressing>True|False) (?<age>${AGE})\\b`,
  ({ from, available, progressing, age }) => {
    if (progressing === 'False' && available === 'True') return { phase: 'settled', to: from, hidesRefusal: true };
    return { phase: available === 'True' ? 'updating' : 'installing', from, minutes: minutesIn(age) };
  },
);

const ADM_UPGRADE = [
  says('Upstream(?: update service)?(?:: \\S{1,300}| is unset[^.]{1,80}\\.) Channel: \\S{1,100}', () => ({
    hidesRefusal: false,
  })),
  says('(?:info: )?An up(?:grade|date) is in progress', () => ({ phase: 'applying' })),
  says('Failing=Unknown: Reason: SlowClusterOperator', () => ({ pace: 'slow' })),
  says(
    '(?<condition>Failing=True|ReleaseAccepted=False|Upgradeable=False|error reconciling "[^"]{1,100}"):? {1,3}Reason: (?<reason>\\w{0,200}) ?Message:',
    ({ condition, reason }, match) => {
      const said = statement(match, '', reason);
      if (condition === 'ReleaseAccepted=False') return { refusal: said };
      return condition === 'Upgradeable=False' ? { notUpgradeable: said } : { failing: said };
    },
  ),
];

const PACES: Record<string, Said['pace']> = { Progressing: 'moving', 'Progressing - Slow': 'slow', Stalled: 'stuck' };

const ADM_UPGRADE_STATUS = [
  says('Assessment: (?<word>Progressing - Slow|Progressing|Stalled)', ({ word = '' }) => ({
    phase: 'updating',
    pace: PACES[word],
  })),
  says(`Target Version: (?<to>${VERSION}) \\(from (?:incomplete )?(?<from>${VERSION})\\)`, ({ from, to }) => ({
    from,
    to,
  })),
  says(`Target Version: (?<to>${VERSION}) to Multi-Architecture`, ({ to }) => ({ from: to, to, isMigrating: true })),
  says(`Completion: (?<percent>\\d{1,3})%(?: \\([^)]{1,80}\\))? Duration: (?<age>${AGE})`, ({ percent, age }) => ({
    percent: Number(percent),
    minutes: minutesIn(age),
  })),
  says('is failing to proceed with the update \\((?<reason>\\w{1,100})\\)', ({ reason = '' }, { at }) => ({
    failing: { at, reason, message: '' },
  })),
  says(`(?:Update to (?<to>${VERSION}) successfully completed at|The cluster is not updating)`, ({ to }) => ({
    phase: 'settled',
    to,
  })),
];

const MUST_GATHER = [
  says(
    `(?:Installing|Updating to) "(?<to>${VERSION})"(?: from "(?<from>${VERSION})")? for (?<age>[\\w ]{1,24}|<unknown>):`,
    ({ from, to, age }) => ({ phase: from ? 'updating' : 'installing', from, to, minutes: minutesIn(age) }),
  ),
  says('ClusterOperators: All healthy and stable', () => ({ isAllHealthy: true })),
  says(`ClusterVersion: Stable at "(?<to>${VERSION})"`, ({ to }) => ({ phase: 'settled', to })),
];

const INSTALLER = [
  says('(?:for the cluster (?:at \\S{1,300} )?to initialize|for bootstrapping to complete)', () => ({
    phase: 'installing',
  })),
  says('(?:failed to initialize the cluster|cluster operators were not stable):', (_, match) => ({
    phase: 'installing',
    gaveUp: 'operators',
    error: /^\s(?:Working|timed\sout)/.test(match.after) ? null : statement(match),
  })),
  says('(?:Bootstrap failed to complete|[Ff]ailed to wait for bootstrapping to complete)', () => ({
    phase: 'installing',
    gaveUp: 'bootstrap',
  })),
  says('Install complete!', () => ({ phase: 'settled', error: null })),
];

const SENTENCES = [
  ...CLUSTER_VERSION,
  GET_CLUSTER_VERSION,
  ...ADM_UPGRADE,
  ...ADM_UPGRADE_STATUS,
  ...MUST_GATHER,
  ...INSTALLER,
];

export function readProgress(span: Span): Progress[] {
  return readSentences(span, SENTENCES).map(({ at, meaning }) => ({ at, ...meaning }));
}
