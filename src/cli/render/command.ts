import { copyFileSync, lstatSync, mkdirSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Input } from '../../../checks/index.ts';
import type { Scope } from '../config/scope.ts';
import type { Commit } from '../disk/commit.ts';
import { readText } from '../disk/files.ts';
import { records, requireGit } from '../disk/git.ts';
import { isBelow } from '../disk/repository.ts';
import type { Scratch } from '../disk/scratch.ts';
import { linkedPath, WorkingTree } from '../disk/snapshot.ts';
import { runProgram } from './run-program.ts';

/** `make` echoes its commands before the manifests begin. */
const FIRST_MANIFEST_LINE = /^(?:---|# Source: |apiVersion:|kind:|\{\s*")/m;

/** A file to copy: a link, with the path that it names, or else the way to write it. */
type Copied = { path: string } & ({ link: string } | { write(target: string): void });

/** One file to run the command without, or with other text in it. */
export interface Replacement {
  path: string;
  text?: string;
}

/** What git tracks, and what it would: uncommitted work is checked too. */
function filesOfWorkingTree(root: string): Copied[] {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  function copied(path: string): Copied[] {
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    // Git lists a submodule as one path.
    if (stats?.isDirectory()) return new WorkingTree(root).filesBelow(path).flatMap(copied);
    if (stats?.isSymbolicLink()) return [{ path, link: readlinkSync(join(root, path)) }];
    return stats?.isFile() ? [{ path, write: (target) => copyFileSync(join(root, path), target) }] : [];
  }
  return [...new Set(records(requireGit(root, args, 'the working tree')))].flatMap(copied);
}

function filesOfCommit(commit: Commit): Copied[] {
  return commit
    .stored(commit.filesBelow('.'))
    .map(({ path, content, isLink, permissions }) =>
      isLink
        ? { path, link: String(content) }
        : { path, write: (target) => writeFileSync(target, content, { mode: permissions }) },
    );
}

function replaced(files: Copied[], { path, text }: Replacement): Copied[] {
  return files.flatMap((file): Copied[] => {
    if (file.path !== path) return [file];
    return text === undefined ? [] : [{ path, write: (target) => writeFileSync(target, text) }];
  });
}

/** Nothing can be written through the copy: each link leads to a place in it, or is left out. */
function copy(files: Copied[], root: string, folder: string): void {
  for (const { path } of files) mkdirSync(dirname(join(folder, path)), { recursive: true });
  for (const file of files) if ('write' in file) file.write(join(folder, file.path));
  for (const file of files) {
    const target = 'link' in file ? linkedPath(root, file.path, file.link) : undefined;
    if (target && !lstatSync(join(folder, file.path), { throwIfNoEntry: false }))
      symlinkSync(join(folder, target), join(folder, file.path));
  }
}

function writeTimesIn(folder: string): Map<string, number> {
  return new Map(
    new WorkingTree(folder).filesBelow('.').flatMap((path) => {
      const stats = lstatSync(join(folder, path));
      return stats.isFile() ? [[path, stats.mtimeMs] as const] : [];
    }),
  );
}

/** Runs the user's command in a copy of one version. Gives what it printed, and the targets' files that it wrote. */
export async function runInCopy(
  command: string,
  scratch: Scratch,
  scope: Scope,
  commit?: Commit,
  replacement?: Replacement,
): Promise<Input[]> {
  const { folder, interrupted } = scratch;
  const files = commit ? filesOfCommit(commit) : filesOfWorkingTree(scope.root);
  copy(replacement ? replaced(files, replacement) : files, scope.root, folder);
  const before = writeTimesIn(folder);
  const cwd = join(folder, isBelow(scope.root, '.') ? scope.pathOf('.') : '');
  mkdirSync(cwd, { recursive: true });
  const printed = await runProgram([command], { shell: true, cwd, env: { PWD: cwd } }, interrupted);
  const after = writeTimesIn(folder);
  const inputs: Input[] = [];
  for (const [path, naming] of await scope.choose([...after.keys()])) {
    if (before.get(path) !== after.get(path)) inputs.push({ ...naming, text: await readText(join(folder, path)) });
  }
  const start = printed.search(FIRST_MANIFEST_LINE);
  return start < 0
    ? inputs
    : [...inputs, { name: '<render command>.yaml', text: printed.slice(start), discovered: true }];
}
