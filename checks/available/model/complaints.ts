import { groupBy } from '../../core/collections.ts';
import type { Span } from '../../core/source.ts';
import { says, squeeze } from '../../platform/messages/pattern.ts';
import type { ClusterState, Failure, Message, Progress, Statement } from '../analysis.ts';

/** What the cluster-version operator itself says is wrong. It comes before anything that the operators show. */
export interface Complaints {
  messages: Message[];
  failures: Failure[];
  /** It reports an error, and not just a wait. */
  error: Statement | undefined;
  /** Nothing failed in its last pass but what is listed here. */
  isComplete: boolean;
  /** It blames operators, if only as "some cluster operators". */
  blamesOperators: boolean;
  hasUnlistedErrors: boolean;
}

const ABOUT_OPERATORS = /ClusterOperator|[Cc]luster operator|these operators|MachineConfigPools|^\[/;
const SEVERAL_ERRORS = /MultipleErrors|Multiple errors are preventing progress/;
/** Up to 4.9 the Failing condition also carried a refusal. */
const ABOUT_REFUSAL = /UpgradePreconditionCheckFailed|ImageVerificationFailed|UpdatePayloadRetrievalFailed/;
/** The gap between "Unable to apply 4.16.8:" and the sentence that follows, at any indent or quote depth. */
const LONGEST_GAP = 60;

const isAboutGate = ({ complaint }: Message): boolean => complaint !== 'not-upgradeable';

/** Not "Unable to apply", which is printed after the Failing condition that says more. */
const opensReport = ({ phase, error }: Progress): boolean =>
  phase === 'installing' || phase === 'updating' || error === null;

/** A log holds many reports. Only the last one that complains of anything still counts. */
function currentTest({ messages, failures, progress }: ClusterState): (said: { at: Span }) => boolean {
  const last = [messages.findLast(isAboutGate)?.at, failures.at(-1)?.at]
    .filter((at) => at !== undefined)
    .sort((a, b) => a.source.index - b.source.index || a.start - b.start)
    .at(-1);
  const reports = progress.filter((report) => opensReport(report) && report.at.source === last?.source);
  const follows = ({ at }: Progress): boolean => at.start > (last?.start ?? 0);
  const ending = reports.find((report) => follows(report) && report.phase === 'settled' && report.error === null);
  const opening = (ending ?? reports.findLast((report) => !follows(report)))?.at;
  return ({ at }) => at.source !== opening?.source || at.start >= opening.start;
}

export function currentMessages(state: ClusterState): Message[] {
  const isCurrent = currentTest(state);
  return state.messages.filter((message) => !isAboutGate(message) || isCurrent(message));
}

const speaksOf = ({ reason, message }: Statement, words: RegExp): boolean =>
  says(reason, words) || says(message, words);

/** The parts of an error that no known sentence explains. They are passed on as they are. */
function otherFailures(error: Statement, messages: Message[], failures: Failure[]): Failure[] {
  const { at, reason, message } = error;
  const other = (words: string): Failure => ({ at, code: 'other', message: words });
  if (speaksOf(error, SEVERAL_ERRORS)) {
    const isKnown = (item: string): boolean =>
      says(item, ABOUT_OPERATORS) || failures.some(({ object }) => object && squeeze(item).includes(object.name));
    return message
      .split(/\s\*\s/)
      .slice(1)
      .filter((item) => !isKnown(item))
      .map(other);
  }
  const goesOnAsMessage = messages.some(
    (each) => each.at.source === at.source && each.at.start >= at.start && each.at.start - at.end < LONGEST_GAP,
  );
  const isExplained = failures.length > 0 || goesOnAsMessage || speaksOf(error, ABOUT_OPERATORS);
  return isExplained ? [] : [other(message || reason)];
}

/** The Failing condition and its summary may name one object. The longer message says more. */
function distinct(failures: Failure[]): Failure[] {
  const byObject = groupBy(
    failures,
    ({ code, object }) => `${code} ${object?.kind} ${object?.namespace} ${object?.name}`,
  );
  return Array.from(byObject.values(), (same) => same.reduce((a, b) => (b.message.length > a.message.length ? b : a)));
}

/** `progress` is all the reports on the install or update, merged. */
export function complaintsOf(state: ClusterState, progress: Progress | undefined): Complaints {
  const { failing, error: summary, refusal } = progress ?? {};
  const messages = currentMessages(state).filter(isAboutGate);
  const known = distinct(state.failures.filter(currentTest(state)));
  const said = failing?.message ? failing : (summary ?? failing);
  const isRefusal =
    said && refusal && (speaksOf(said, ABOUT_REFUSAL) || (said === summary && says(said.message, /is invalid/)));
  const error = isRefusal ? undefined : said;
  const failures = error ? [...known, ...otherFailures(error, messages, known)] : known;
  const isListed = messages.length + failures.length > 0;
  // Beside another error, Failing leaves out the operators that merely have not reported the new version.
  const isSeveral = [failing, summary].some((each) => each && speaksOf(each, SEVERAL_ERRORS));
  return {
    ...{ messages, failures, error },
    isComplete: isListed && !isSeveral && !messages.some(({ isOverdue }) => isOverdue),
    blamesOperators: error !== undefined && speaksOf(error, ABOUT_OPERATORS),
    hasUnlistedErrors: isSeveral && !isListed,
  };
}
