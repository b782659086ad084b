import { knownOperator } from '../../platform/cluster-operators/catalogue.ts';
import type { ShownStatus } from '../../platform/cluster-operators/status.ts';
import { compareVersions, releaseVersionsOf } from '../../platform/cluster-operators/versions.ts';
import type { Diagnosis, Progress, Statement } from '../analysis.ts';
import { FIRST_OPERATOR, LAST_OPERATOR } from './payload.ts';

export interface PhaseReading extends Pick<Diagnosis, 'phase' | 'from' | 'to' | 'progress'> {
  refusal?: Statement | undefined;
}

export function isUnderWay({ phase }: Pick<Diagnosis, 'phase'>): boolean {
  return phase === 'installing' || phase === 'updating' || phase === 'applying';
}

function phaseAfter(earlier: Progress, { phase, error, to }: Progress): Progress['phase'] {
  // An install that ends with a degraded operator says "Error while reconciling", and never completes.
  if (earlier.phase === 'installing' && phase === 'settled' && error) return 'installing';
  // "Working towards" does not say what kind of work it is.
  if (phase !== 'applying') return phase ?? earlier.phase;
  if (earlier.phase !== 'settled') return earlier.phase ?? phase;
  return earlier.to && to !== earlier.to ? 'updating' : phase;
}

/** A later report wins where it says anything. Once an update ends or begins, the reports on the last one are dropped. */
function merged(earlier: Progress, later: Progress): Progress {
  const said: Partial<Progress> = Object.fromEntries(Object.entries(later).filter(([, value]) => value !== undefined));
  const phase = phaseAfter(earlier, later);
  const [wasSettled, isSettled] = [earlier.phase === 'settled', phase === 'settled'];
  if (earlier.phase && wasSettled !== isSettled) {
    return { ...(wasSettled && phase === 'updating' && { from: earlier.to }), ...said, at: later.at, phase };
  }
  // A refusal may match several sentences. The first match holds its whole message.
  return { ...earlier, ...said, at: earlier.at, phase, refusal: earlier.refusal ?? later.refusal };
}

/** An operator reports its first version only once it has rolled out. */
function looksLikeInstall(statuses: ShownStatus[]): boolean {
  const unfinished = statuses.filter(({ name, version }) => knownOperator(name) && version === '');
  return unfinished.length > 1 && unfinished.some(({ conditions }) => conditions.Available.status !== 'True');
}

function versionOf(statuses: ShownStatus[], operator: string): string | undefined {
  return statuses.find(({ name }) => name === operator)?.version ?? undefined;
}

const HEADING_FOR =
  /(?:[Ww]orking towards|Unable to apply|[Mm]oving to (?:release )?version|(?:Upgrading|Updating) to(?: release version)?|[Pp]rogressing towards(?: operator:)?) "?(\d\.\d{1,3}\.\d[\w.-]{0,90}\w|\d\.\d{1,3}\.\d)/;

/** Some operators name the release that they are moving to, which a table that was filtered shows nowhere else. */
function announcedTarget(statuses: ShownStatus[]): string | undefined {
  const targets = statuses.flatMap(({ name, version, conditions }) => {
    const said = Object.values(conditions).map(({ message }) => HEADING_FOR.exec(message)?.[1]);
    return version && knownOperator(name)
      ? said.filter((target) => target && /^[45]/.test(target) && !version.startsWith(target))
      : [];
  });
  return targets[0];
}

/** An update without ClusterVersion. Whatever their numbers, the version of the operators that go first is the target. */
function updateShownBy(statuses: ShownStatus[]): Pick<PhaseReading, 'from' | 'to'> | undefined {
  const versions = releaseVersionsOf(statuses);
  const [oldest, newest] = [versions[0], versions.at(-1)];
  const hasRunItsCourse = [FIRST_OPERATOR, LAST_OPERATOR].every((name) => versionOf(statuses, name) === newest);
  if (!oldest || !newest || hasRunItsCourse) return undefined;
  if (oldest === newest) {
    const to = announcedTarget(statuses);
    return to ? { from: oldest, to } : undefined;
  }
  if (versionOf(statuses, FIRST_OPERATOR) !== oldest) return { from: oldest, to: newest };
  // If it is the only one on that version, it may as well have been left behind.
  return statuses.filter(({ version }) => version === oldest).length > 1 ? { from: newest, to: oldest } : undefined;
}

function underWay(progress: Progress, statuses: ShownStatus[]): PhaseReading {
  const versions = releaseVersionsOf(statuses);
  if (progress.phase === 'installing')
    return { progress, phase: 'installing', from: undefined, to: progress.to ?? versions.at(-1) };
  const to = progress.to ?? updateShownBy(statuses)?.to;
  const other = versions.find((version) => to && version !== to);
  // The table of ClusterVersion has only the last completed version, and so cannot tell these apart from an update.
  if (to && progress.from === to && !progress.times && !progress.isMigrating && !other) {
    return { progress: { ...progress, isReapplying: true }, phase: 'unknown', from: undefined, to };
  }
  const from = progress.from === to ? (other ?? to) : (progress.from ?? other);
  if (progress.phase === 'updating' || from) return { progress, phase: 'updating', from, to };
  return { progress, phase: looksLikeInstall(statuses) ? 'installing' : 'applying', from, to };
}

function atRest(progress: Progress | undefined, statuses: ShownStatus[]): PhaseReading {
  const newest = releaseVersionsOf(statuses).at(-1);
  const { phase, to } = progress ?? {};
  if (!to) {
    const update = updateShownBy(statuses);
    if (update) return { progress, phase: 'updating', ...update };
  } else if (newest && compareVersions(to, newest) < 0) return { progress, phase: 'updating', from: to, to: newest };
  return {
    progress,
    phase: phase ?? (looksLikeInstall(statuses) ? 'installing' : 'unknown'),
    from: undefined,
    to: to ?? newest,
  };
}

/** What the cluster is doing. ClusterVersion decides; without it, the operators' versions show it. */
export function phaseReadingOf(statuses: ShownStatus[], reports: Progress[]): PhaseReading {
  const progress = reports.length > 0 ? reports.reduce(merged) : undefined;
  const { phase, to, requested, refusal, percent } = progress ?? {};
  const isBusy = phase !== undefined && phase !== 'settled';
  // An update that is under way goes on while a second one is refused.
  if (refusal && !(isBusy && (percent !== undefined || (requested && to && requested !== to)))) {
    const from = (isBusy ? progress?.from : to) ?? releaseVersionsOf(statuses)[0];
    return { progress, refusal, phase: 'refused', from, to: requested ?? (isBusy ? to : undefined) };
  }
  const reading = progress && isBusy ? underWay(progress, statuses) : atRest(progress, statuses);
  // An update that was once refused may have started since.
  return { ...reading, refusal: requested === to ? undefined : refusal };
}
