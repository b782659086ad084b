import { createSession, type Session } from '../../../checks/check.ts';
import { count, isExcusable } from '../../../checks/core/api.ts';
import type { Applier, Finding, Input, Report, Role } from '../../../checks/index.ts';
import { describeUnknownRelease, parseTarget } from '../../../checks/platform/api.ts';
import type { Older } from '../../../checks/report/run.ts';
import type { Config } from '../config/config.ts';
import { configFinder } from '../config/find.ts';
import { findTargets, type Target } from '../config/targets.ts';
import type { Progress } from '../progress.ts';
import { type Streams, UsageError } from '../terminal.ts';
import { InputReader } from './gather.ts';
import type { VersionFlags, Versions } from './versions.ts';

const LONG_RUN_CHARACTERS = 2_000_000;

export interface JobFlags extends VersionFlags {
  applier?: Applier;
  forceConflicts?: boolean;
  fieldManager?: string;
  ignore?: string[];
  config?: string;
  site?: string;
  stdinFilename?: string;
  /** For a caller that prepares one job after another. */
  session?: Session;
}

export interface Judgement {
  report: Report;
  /** How many findings the configuration ignores. */
  ignored: number;
  older?: Older;
}

/** All that one `check` has read, ready to be judged as often as its fixes need. */
export interface Job {
  inputs: Input[];
  /** Files that findings may point at, and that are no inputs. */
  sources: Input[];
  site?: string;
  unreadable: string[];
  /** What to tell the user, on standard error. */
  messages: string[];
  judge(inputs: Input[]): Promise<Judgement>;
}

/** Without this, a wrong path would look like an upgrade with nothing to report. */
function requireContext({ recognised, findings }: Report, role: Role, paths: string[] | undefined): void {
  const isRead =
    recognised.some((item) => item.role === role) ||
    findings.some((finding) => finding.role === role && finding.severity === 'error');
  if (paths && !isRead) throw new UsageError(`\`--${role}\` found no manifest in ${paths.join(' or ')}.`);
}

async function versionsOf(targets: Target[], files: Input[], flags: JobFlags, progress: Progress): Promise<Versions> {
  if (flags.since || flags.history || flags.render || flags.renderCommand)
    return (await import('./versions.ts')).readVersions(targets, files, flags, progress);
  return {
    current: files,
    previous: [],
    base: [],
    notCompared: [],
    sources: [],
    messages: [],
    relocate: (report) => report,
  };
}

function showChecking(inputs: Input[], progress: Progress): void {
  const size = inputs.reduce((sum, { text }) => sum + text.length, 0);
  const status = `Checking ${count(inputs.length, 'file')} (${(size / 1e6).toFixed(1)} MB)…`;
  if (size > LONG_RUN_CHARACTERS) progress.show(status);
  else progress.update(status);
}

export async function prepareJob(paths: string[], flags: JobFlags, streams: Streams, progress: Progress): Promise<Job> {
  const configFor = configFinder(flags.config);
  const targets = await findTargets(paths, configFor, flags.stdinFilename);
  const { site = targets[0]?.config.site, release = targets[0]?.config.release } = flags;
  if (release !== undefined && !parseTarget(release)) throw new UsageError(describeUnknownRelease(release));
  const readContext = async (role: Role): Promise<InputReader> =>
    new InputReader(streams, progress, role).read(await findTargets(flags[role] ?? [], configFor));
  const previous = await readContext('previous');
  const live = await readContext('live');
  const own = await new InputReader(streams, progress).read(targets);
  const versions = await versionsOf(targets, own.inputs, { ...flags, release }, progress);
  const context = [
    ...previous.inputs,
    ...versions.previous.map((input) => ({ ...input, background: true })),
    ...live.inputs,
  ];
  const { applier, forceConflicts: force, fieldManager, ignore } = flags;
  const options = { applier, force, fieldManager, ignore, site, release };
  const configOf = (name: string): Config | undefined => own.configs.get(name) ?? targets[0]?.config;
  const withApplier = (input: Input): Input => ({
    ...input,
    applier: applier ?? input.applier ?? configOf(input.name)?.applierOf(input.name),
  });
  const session = flags.session ?? createSession();
  const baseInputs = [...versions.base.map(withApplier), ...context];
  if (flags.newOnly) showChecking(baseInputs, progress);
  const base = flags.newOnly && {
    inputs: baseInputs,
    report: await session.check(baseInputs, options),
  };

  const isIgnored = ({ rule, role, file, alsoAt = [] }: Finding): boolean =>
    isExcusable({ rule }) && !role && [{ file }, ...alsoAt].some((at) => configOf(at.file)?.ignores(rule, at.file));

  async function judge(inputs: Input[]): Promise<Judgement> {
    showChecking(inputs, progress);
    const whole = await session.check(inputs, { ...options, notCompared: versions.notCompared, leftOut: own.skipped });
    for (const role of ['previous', 'live'] as const) requireContext(whole, role, flags[role]);
    const fresh = base
      ? (await import('../../../checks/report/novelty.ts')).onlyNew({ report: whole, inputs }, base)
      : undefined;
    const report = versions.relocate(fresh?.report ?? whole, fresh?.older.findings ?? []);
    const findings = report.findings.filter((finding) => !isIgnored(finding));
    return { report: { ...report, findings }, ignored: report.findings.length - findings.length, older: fresh?.older };
  }

  return {
    inputs: [...versions.current.map(withApplier), ...context],
    sources: versions.sources,
    site,
    unreadable: [own, previous, live].flatMap(({ unreadable }) => unreadable),
    messages: versions.messages,
    judge,
  };
}
