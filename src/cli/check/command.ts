import { checkedSomething, isAtLeast, isExcusable } from '../../../checks/core/api.ts';
import type { Report, Severity } from '../../../checks/index.ts';
import { type Format, formatAs } from '../../../checks/report/formats.ts';
import { terminalText } from '../../../checks/report/terminal-text.ts';
import { pathFromRoot } from '../disk/repository.ts';
import { version } from '../package-root.ts';
import { Progress } from '../progress.ts';
import { EXIT, hasColour, type Streams, UsageError, warn } from '../terminal.ts';
import { type Job, type JobFlags, prepareJob } from './job.ts';

export interface CheckFlags extends JobFlags {
  failOn: Severity;
  format: Format;
  verbose?: boolean;
  fix?: boolean;
  unsafeFixes?: boolean;
  diff?: boolean;
  sarifFile?: string;
}

interface Result {
  report: Report;
  output: string;
  messages: string[];
}

function requireSoundStdinFilename(paths: string[], flags: CheckFlags): void {
  if (!paths.includes('-')) throw new UsageError('`--stdin-filename` names standard input, so give `-` as a path.');
  if (flags.render || flags.renderCommand)
    throw new UsageError('A build reads the files on disk, so it takes no `--stdin-filename`.');
  if ((flags.fix || flags.unsafeFixes) && !flags.diff)
    throw new UsageError('The text of `--stdin-filename` is not on disk. Add `--diff` to see its fixes.');
}

async function requireSoundFlags(paths: string[], flags: CheckFlags): Promise<void> {
  if ([...paths, ...(flags.previous ?? []), ...(flags.live ?? [])].filter((path) => path === '-').length > 1) {
    throw new UsageError('Standard input can be read only once, and `-` is given more often.');
  }
  if (flags.diff && flags.format !== 'text') throw new UsageError('`--diff` prints a diff, so it takes no `--format`.');
  if (flags.newOnly && !flags.since) throw new UsageError('`--new-only` needs `--since`, to know what is new.');
  if (flags.stdinFilename !== undefined) requireSoundStdinFilename(paths, flags);
  if (flags.sarifFile) (await import('./ci-files.ts')).requireNoLoss(flags.sarifFile);
  for (const id of flags.ignore ?? []) (await import('../rules.ts')).requireRule(id);
}

async function diffResult(job: Job, flags: CheckFlags, { stdout }: Streams): Promise<Result> {
  const first = await job.judge(job.inputs);
  const { diff, messages } = await (await import('./fix.ts')).diffOfFixes(job, first, flags.unsafeFixes ?? false);
  // Piped, the diff has to be exact to apply.
  const output = stdout.isTTY ? diff.split(/\r?\n/).map(terminalText).join('\n') : diff;
  return { report: first.report, output, messages };
}

async function reportResult(job: Job, flags: CheckFlags, { stdout }: Streams): Promise<Result> {
  const first = await job.judge(job.inputs);
  const { report, ignored, older, inputs, messages } =
    flags.fix || flags.unsafeFixes
      ? await (await import('./fix.ts')).writeFixes(job, first, flags.unsafeFixes ?? false)
      : { ...first, inputs: job.inputs, messages: [] };
  const { site, sources } = job;
  const verbose = flags.verbose ?? false;
  const run = { report, inputs: [...inputs, ...sources], ignored, older, version, site, verbose, pathFromRoot };
  const { sarifFile } = flags;
  const summaryFile = flags.format === 'github' ? process.env.GITHUB_STEP_SUMMARY : undefined;
  if (sarifFile || summaryFile)
    await (await import('./ci-files.ts')).writeForCi({ ...run, colour: false }, { sarifFile, summaryFile });
  return { report, output: await formatAs(flags.format, { ...run, colour: hasColour(stdout) }), messages };
}

function fails({ findings }: Report, failOn: Severity): boolean {
  return findings.some(({ severity }) => isAtLeast(severity, failOn));
}

export async function runCheck(paths: string[], flags: CheckFlags, streams: Streams): Promise<number> {
  await requireSoundFlags(paths, flags);
  const progress = new Progress(streams.stderr);
  try {
    const job = await prepareJob(paths, flags, streams, progress);
    const { report, output, messages } = await (flags.diff ? diffResult : reportResult)(job, flags, streams);
    progress.clear();
    streams.stdout.write(output);
    for (const message of [...job.messages, ...messages, ...job.unreadable]) warn(streams, message);
    if (flags.since && !report.recognised.some(({ role }) => role === 'previous')) {
      warn(streams, `These paths held no manifest at ${flags.since.at(-1)}, so nothing was compared.`);
    }
    if (!report.findings.every(isExcusable)) return EXIT.trouble;
    if (!checkedSomething(report)) {
      warn(streams, 'Found no manifest, bundle or command output to check.');
      return EXIT.trouble;
    }
    if (job.unreadable.length > 0) return EXIT.trouble;
    return fails(report, flags.failOn) ? EXIT.findings : EXIT.clean;
  } finally {
    progress.clear();
  }
}
