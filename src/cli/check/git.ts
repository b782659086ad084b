import { spawnSync } from 'node:child_process';
import { repositoryOf } from './repository.ts';

export interface GitResult {
  /** Undefined if git failed. */
  output?: Buffer;
  complaint: string;
}

export function git(folder: string, args: string[], input?: string): GitResult {
  // A hook exports these for its own working directory, and they would misplace a run in any other.
  const { GIT_DIR, GIT_WORK_TREE, GIT_INDEX_FILE, ...env } = process.env;
  // A checkout's own settings must not get to name a program for git to start.
  const { status, stdout, stderr, error } = spawnSync('git', ['-c', 'core.fsmonitor=', ...args], {
    cwd: folder,
    env,
    input,
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const complaint = error ? `git cannot be run (${error.message})` : (String(stderr).split('\n')[0] ?? '');
  return { output: status === 0 ? stdout : undefined, complaint };
}

/** The records of a command that was run with `-z`. */
export function records(output: Buffer): string[] {
  return String(output).split('\0').slice(0, -1);
}

/** What git ignores below a folder. Undefined outside a repository, and in a folder that is itself ignored. */
export function gitIgnores(folder: string): Set<string> | undefined {
  if (!repositoryOf(folder)) return undefined;
  const { output } = git(folder, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']);
  const paths = output && new Set(records(output));
  return paths?.has('./') ? undefined : paths;
}
