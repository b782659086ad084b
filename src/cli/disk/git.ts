import { UsageError } from '../terminal.ts';
import { repositoryOf } from './repository.ts';

export interface GitResult {
  /** Undefined if git failed. */
  output?: Buffer;
  complaint: string;
}

/** A hook exports these for its own working directory, and they would misplace a run in any other. */
export function environmentOutsideHook(): NodeJS.ProcessEnv {
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, ...env } = process.env;
  return env;
}

export function git(folder: string, args: string[], input?: string, settings?: NodeJS.ProcessEnv): GitResult {
  // Loaded here, because a check of one file starts no program.
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  // A checkout's own settings must not get to name a program for git to start.
  const { status, stdout, stderr, error } = spawnSync('git', ['-c', 'core.fsmonitor=', ...args], {
    cwd: folder,
    env: { ...environmentOutsideHook(), ...settings },
    input,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const complaint = error ? `git cannot be run (${error.message})` : (String(stderr).split('\n')[0] ?? '');
  return { output: status === 0 ? stdout : undefined, complaint };
}

export function isShallow(root: string): boolean {
  return String(git(root, ['rev-parse', '--is-shallow-repository']).output).startsWith('true');
}

function adviceOn(root: string, complaint: string): string {
  if (/dubious ownership|unsafe repository/.test(complaint))
    return ' The checkout belongs to another user, as it does in Prow. If you trust it, run `git config --global --add safe.directory "$PWD"` at its root, with a HOME that you can write to.';
  return isShallow(root) ? ' This clone is shallow, as CI makes it by default, so fetch that commit first.' : '';
}

/** The output of a command that has to succeed. `what` completes "Cannot read". */
export function requireGit(
  root: string,
  args: string[],
  what: string,
  input?: string,
  settings?: NodeJS.ProcessEnv,
): Buffer {
  const { output, complaint } = git(root, args, input, settings);
  if (output) return output;
  throw new UsageError(`Cannot read ${what}: ${complaint.replace(/^fatal: /, '')}.${adviceOn(root, complaint)}`);
}

/** The records of a command that was run with `-z`. */
export function records(output: Buffer): string[] {
  return String(output).split('\0').slice(0, -1);
}

/** Git runs a checkout's own filter programs when it looks into a file. These variables turn each of them off. */
function withoutFilters(root: string): NodeJS.ProcessEnv {
  const { output } = git(root, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.']);
  const keys = output ? records(output) : [];
  const given = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const variables = keys.flatMap((key, index) => [
    [`GIT_CONFIG_KEY_${given + index}`, key],
    [`GIT_CONFIG_VALUE_${given + index}`, ''],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(given + keys.length) };
}

/** The paths that may differ from a commit, with the new files that git does not ignore. */
export function pathsTouchedSince(root: string, ref: string): string[] {
  // The last `--` tells a ref from a folder of the same name.
  const tracked = ['diff-index', '-z', '--name-only', '--ignore-submodules=dirty', '--end-of-options', ref, '--'];
  return [
    ...records(requireGit(root, tracked, 'the working tree', undefined, withoutFilters(root))),
    ...records(requireGit(root, ['ls-files', '-z', '--others', '--exclude-standard'], 'the working tree')),
  ];
}

/** What git ignores below a folder. Undefined outside a repository, and in a folder that is itself ignored. */
export function gitIgnores(folder: string): Set<string> | undefined {
  if (!repositoryOf(folder)) return undefined;
  const { output } = git(folder, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
  const paths = output && new Set(records(output));
  return paths?.has('./') ? undefined : paths;
}
