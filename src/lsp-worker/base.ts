import { code } from '../../checks/core/api.ts';
import { git } from '../cli/disk/git.ts';
import { repositoryOf } from '../cli/disk/repository.ts';
import { UsageError } from '../cli/terminal.ts';
import { NO_BASE } from '../lsp/protocol.ts';

/** The commit that the folder is compared with. */
export interface Base {
  commit: string;
  /** What the user would call it. */
  name: string;
}

/** Likeliest first. In a fork, `origin` is one's own copy, and often lags. */
const DEFAULT_BRANCHES = [
  ...['upstream', 'origin'].flatMap((remote) =>
    ['HEAD', 'main', 'master'].map((name) => `refs/remotes/${remote}/${name}`),
  ),
  'refs/heads/main',
  'refs/heads/master',
];

export function gitLines(...args: string[]): string[] {
  return String(git('.', args).output ?? '')
    .split('\n')
    .filter(Boolean);
}

function baseAt(revision: string | undefined, name: string): Base | undefined {
  const [commit] = revision
    ? gitLines('rev-parse', '--short', '--verify', '--end-of-options', `${revision}^{commit}`)
    : [];
  return commit ? { commit, name } : undefined;
}

function mergeBase(): Base | undefined {
  const listed = gitLines('for-each-ref', '--format=%(refname) %(symref)', ...DEFAULT_BRANCHES);
  const targets = new Map(listed.map((line) => line.split(' ') as [string, string]));
  const found = DEFAULT_BRANCHES.find((ref) => targets.has(ref));
  const branch = found && (targets.get(found) || found);
  return branch ? baseAt(gitLines('merge-base', 'HEAD', branch)[0], branch.replace(/^refs\/\w+\//, '')) : undefined;
}

/** Undefined where there is nothing to compare with, as before the first commit. */
export function findBase(setting: string): Base | undefined {
  if (setting === NO_BASE || !repositoryOf('.')) return undefined;
  if (setting === '') return mergeBase() ?? baseAt('HEAD', 'HEAD');
  const chosen = baseAt(setting, setting);
  if (!chosen) throw new UsageError(`The base ${code(setting)} is no commit of this repository.`);
  return chosen;
}
