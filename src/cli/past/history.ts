import { groupBy } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { type Naming, type Scope, walkedAmong } from '../config/scope.ts';
import { readBlobs } from '../disk/commit.ts';
import { textOfBytes } from '../disk/files.ts';
import { records, requireGit } from '../disk/git.ts';
import type { Progress } from '../progress.ts';
import { abridge } from './abridge.ts';

/** What one commit did to one file. */
export interface FileChange {
  /** The commit of the main line. */
  commit: string;
  /** The commit and its day, as findings name it. */
  revision: string;
  status: string;
  oldPath: string;
  path: string;
  oldId: string;
  id: string;
}

const MANIFEST_FILES = [
  '*.yaml',
  '*.yml',
  '*.json',
  '*.tpl',
  '*.env',
  '*Kustomization',
  ':(exclude,glob)**/vendor/**',
  ':(exclude,glob)**/node_modules/**',
];
const BLOBS_AT_ONCE = 1000;

/** Newest first. */
function changesUpTo(root: string, ref: string, commits: string[]): FileChange[] {
  const format = ['--raw', '-z', '--no-abbrev', '--root', '-M', '--no-show-signature', '--no-color', '--format=%H %cs'];
  const args = ['log', ...commits, ...format, '--end-of-options', ref, '--', ...MANIFEST_FILES];
  const fields = records(requireGit(root, args, 'the commits for `--history`')).values();
  const changes: FileChange[] = [];
  let [commit, revision] = ['', ''];
  for (const field of fields) {
    const [, mode, oldId = '', id = '', status] = /^\n?:\d+ (\d+) (\w+) (\w+) (\w)/.exec(field) ?? [];
    if (!status) [commit, revision] = [field.slice(0, -11), `${field.slice(0, 8)} (${field.slice(-10)})`];
    else {
      const oldPath = fields.next().value ?? '';
      const path = status === 'R' ? (fields.next().value ?? '') : oldPath;
      if (status === 'D' || mode?.startsWith('100'))
        changes.push({ commit, revision, status, oldPath, path, oldId, id });
    }
  }
  return changes;
}

/** Clusters only ever saw the main line. Where a merge brought a change in, the commit that made it is named. */
export function mainLine(root: string, ref: string): FileChange[][] {
  const keyOf = ({ path, oldId, id }: FileChange): string => `${oldId} ${id} ${path}`;
  const authors = groupBy(changesUpTo(root, ref, ['--no-merges', '--full-history']), keyOf);
  const commits = groupBy(changesUpTo(root, ref, ['--first-parent', '-m']), ({ revision }) => revision);
  return [...commits.values()].map((changes) =>
    changes.map((change) => {
      const [author, another] = authors.get(keyOf(change)) ?? [];
      return author && !another ? { ...change, revision: author.revision } : change;
    }),
  );
}

/** Each version of the targets' files, newest first, under the name that the file has today. */
async function versionsOf(commits: FileChange[][], scope: Scope): Promise<(FileChange & Naming)[]> {
  const paths = [...new Set(commits.flat().flatMap(({ oldPath, path }) => [oldPath, path]))];
  const followed = await scope.choose(paths);
  const walked = new Set(await walkedAmong(paths));
  return commits.flatMap((changes) => {
    const ours = changes.flatMap((change) => {
      const naming = change.status === 'D' ? undefined : followed.get(change.path);
      return naming ? [{ ...change, ...naming }] : [];
    });
    for (const { oldPath, name } of ours) followed.set(oldPath, { name, discovered: true });
    // Git does not see a rename in a file that was also rewritten, split or joined.
    for (const { status, path } of ours.length > 0 ? changes : []) {
      if (status === 'D' && walked.has(path) && !followed.has(path))
        followed.set(path, { name: scope.nameOf(path), discovered: true });
    }
    return ours.filter(({ oldId, id }) => oldId !== id);
  });
}

/** What `--render` made of the history. */
interface Built {
  /** By commit. */
  history: Map<string, Input[]>;
  isReplaced(name: string): boolean;
}

/** Every version that the manifests had in these commits, oldest first. A revision holds only the files that it changed. */
export async function readHistory(
  commits: FileChange[][],
  scope: Scope,
  built: Built,
  progress: Progress,
): Promise<Input[]> {
  const versions = (await versionsOf(commits, scope)).filter(({ name }) => !built.isReplaced(name));
  const ids = [...new Set(versions.map(({ id }) => id))];
  const texts = new Map<string, string>();
  for (let from = 0; from < ids.length; from += BLOBS_AT_ONCE) {
    progress.show(`Reading old files: ${from} of ${ids.length}`);
    for (const [id, blob] of readBlobs(scope.root, ids.slice(from, from + BLOBS_AT_ONCE)))
      texts.set(id, textOfBytes(blob));
  }
  const byCommit = groupBy(versions, ({ commit }) => commit);
  const inputs = commits.flatMap(([first]) => [
    ...(built.history.get(first?.commit ?? '') ?? []),
    ...(byCommit.get(first?.commit ?? '') ?? []).map(({ name, revision, id }) => ({
      name,
      revision,
      text: texts.get(id) ?? '',
    })),
  ]);
  return abridge(inputs.map((input) => ({ ...input, role: 'previous', discovered: true }))).reverse();
}
