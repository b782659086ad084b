import { type Claim, judged } from '../../core/coverage.ts';
import type { Span } from '../../core/source.ts';
import { code, list } from '../../core/wording.ts';
import { linesAround } from '../../platform/messages/claims.ts';
import type { Analysis, ClusterState, Complaint, Message, Operator } from '../analysis.ts';
import { currentMessages } from '../model/complaints.ts';
import { isDegraded, isUnavailable } from '../model/operator-status.ts';

type Evidence = Pick<Analysis, 'operators' | 'releaseManifests'>;

function faultsOf(operator: Operator): [Complaint, Span][] {
  const { Available, Degraded, Upgradeable } = operator.conditions;
  const faults: [Complaint, Span][] = [];
  if (isDegraded(operator)) faults.push(['degraded', Degraded.at], ['waiting', Degraded.at]);
  if (isUnavailable(operator)) faults.push(['not-available', Available.at], ['waiting', Available.at]);
  if (operator.upgradeable === 'False') faults.push(['not-upgradeable', Upgradeable.at]);
  if (operator.isAwaited || (operator.available === 'True' && operator.version === ''))
    faults.push(['waiting', operator.at]);
  return faults;
}

/** Where the inputs themselves show each fault, by `<complaint> <name>`. */
function shownFaults({ operators, releaseManifests }: Evidence): Map<string, Span> {
  const shown = new Map<string, Span>();
  for (const operator of operators) {
    for (const [complaint, at] of faultsOf(operator)) shown.set(`${complaint} ${operator.name}`, at);
  }
  for (const { manifest, version } of releaseManifests) {
    if (version === '') shown.set(`no-versions ${manifest.ref.name}`, manifest.keySpan(['status', 'versions']));
  }
  return shown;
}

function describe(at: Span, names: string[], fault: Span | undefined): Claim {
  const file = fault && fault.source !== at.source ? ` of ${code(fault.source.name)}` : '';
  const pointer = fault ? `, which points to line ${fault.source.position(fault.start).line}${file}` : '';
  return judged(
    linesAround(at),
    'message',
    `the cluster-version operator’s message about ${list(names.map(code))}${pointer}`,
  );
}

/** Keeps the last of each message, unless a later report outdates it or the inputs show the fault itself. */
export function explainMessages(states: ClusterState[], evidence: Evidence): { messages: Message[]; claims: Claim[] } {
  const all = states.flatMap(({ messages }) => messages);
  const current = new Set(states.flatMap(currentMessages));
  const shown = shownFaults(evidence);
  const faultOf = ({ complaint, name }: Message): Span | undefined => shown.get(`${complaint} ${name}`);
  const keyOf = ({ at, name, complaint }: Message): string => `${at.source.index} ${complaint} ${name}`;
  const latest = new Map(all.map((message) => [keyOf(message), message]));
  const sentences = new Map<Span, Message[]>();
  for (const message of latest.values()) sentences.set(message.at, [...(sentences.get(message.at) ?? []), message]);
  const earlier = new Set(all.map(({ at }) => at).filter((at) => !sentences.has(at)));
  const repeats = Array.from(earlier, (at) => judged(linesAround(at), 'message'));
  return {
    messages: [...latest.values()].filter((message) => current.has(message) && !faultOf(message)),
    claims: [
      ...repeats,
      ...Array.from(sentences, ([at, messages]) =>
        describe(
          at,
          messages.map(({ name }) => name),
          messages.map(faultOf).find(Boolean),
        ),
      ),
    ],
  };
}
