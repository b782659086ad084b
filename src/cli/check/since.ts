import { existsSync, realpathSync } from 'node:fs';
import { basename, join, posix, relative } from 'node:path';
import { code } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { isDockerfile, isGoFile, isKustomization, treeOf, walk } from '../../../checks/input/api.ts';
import { UsageError } from '../terminal.ts';
import { decode, MOST_BYTES, nameOf } from './files.ts';
import { git, records } from './git.ts';
import { repositoryOf } from './repository.ts';
import type { Target } from './targets.ts';

/** The files of a commit: the id of each one's content, by its path from the repository's root. */
type Snapshot = Map<string, string>;

function snapshotOf(root: string, ref: string): Snapshot {
  const { output, complaint } = git(root, ['ls-tree', '-r', '-z', '--end-of-options', ref]);
  if (!output) {
    const hint = 'A shallow clone, as CI makes by default, has to fetch it first.';
    throw new UsageError(`Cannot read ${code(ref)} for \`--since\`: ${complaint.replace(/^fatal: /, '')}. ${hint}`);
  }
  const entries = records(output).map((record) => /^100\d{3} blob (\w+)\t(.*)$/s.exec(record));
  return new Map(entries.flatMap((entry) => (entry?.[1] && entry[2] ? [[entry[2], entry[1]]] : [])));
}

function readBlobs(root: string, ids: string[]): string[] {
  const { output, complaint } = git(root, ['cat-file', '--batch'], ids.map((id) => `${id}\n`).join(''));
  if (!output) throw new UsageError(`Cannot read the old files for \`--since\`: ${complaint}.`);
  let offset = 0;
  return ids.map((id) => {
    const start = output.indexOf('\n', offset) + 1;
    const size = Number(output.toString('latin1', offset, start).split(' ')[2]);
    if (Number.isNaN(size)) throw new UsageError(`Cannot read the old files for \`--since\`: git lacks ${id}.`);
    offset = start + size + 1;
    return decode(output.subarray(start, start + Math.min(size, MOST_BYTES)));
  });
}

/** Only manifests can be twins. */
async function manifestsBelow(folder: string, snapshot: Snapshot): Promise<string[]> {
  const below = [...snapshot.keys()].filter((path) => path.startsWith(folder));
  const tree = treeOf(
    below.map((path) => path.slice(folder.length)),
    () => '',
  );
  const { files } = await walk(tree, { gitIgnores: new Set() });
  return files.filter((file) => !isGoFile(file) && !isDockerfile(file)).map((file) => folder + file);
}

async function oldFilesIn(root: string, targets: Target[], ref: string): Promise<Input[]> {
  const snapshot = snapshotOf(root, ref);
  const chosen = new Map<string, Omit<Input, 'text'>>();
  /** Old files are named as the new ones are, because a twin at the same path is preferred. */
  function choose(path: string, { folder, config }: Target, discovered: boolean): void {
    const name = posix.join(folder, nameOf(relative(realpathSync(folder), join(root, path))));
    const isExcluded = discovered && config.excludes(name) && !config.excludes(folder);
    if (!chosen.has(path) && !isExcluded) chosen.set(path, { name, role: 'previous', discovered });
  }
  for (const target of targets) {
    const folder = nameOf(`${relative(root, realpathSync(target.folder)) || '.'}/`).replace(/^\.\/$/, '');
    const file = folder + basename(target.name);
    if (target.kind !== 'file') for (const path of await manifestsBelow(folder, snapshot)) choose(path, target, true);
    else if (snapshot.has(file) && !isGoFile(file) && !isDockerfile(file)) choose(file, target, false);
  }
  // An object may have moved here from a file that is gone, anywhere in the repository.
  for (const path of await manifestsBelow('', snapshot)) {
    if (targets[0] && (isKustomization(path) || !existsSync(join(root, path)))) choose(path, targets[0], true);
  }
  const texts = readBlobs(
    root,
    [...chosen.keys()].map((path) => snapshot.get(path) ?? ''),
  );
  return [...chosen.values()].map((input, index) => ({ ...input, text: texts[index] ?? '' }));
}

/** The targets as they were at a commit, as `previous` inputs. */
export async function readSince(ref: string, targets: Target[]): Promise<Input[]> {
  const byRepository = new Map<string, Target[]>();
  for (const target of targets) {
    const root = repositoryOf(realpathSync(target.folder));
    if (!root)
      throw new UsageError(`\`--since\` needs git, and ${target.name} is in no repository. Use \`--previous\`.`);
    const group = byRepository.get(root) ?? [];
    byRepository.set(root, group);
    group.push(target);
  }
  return (await Promise.all([...byRepository].map(([root, group]) => oldFilesIn(root, group, ref)))).flat();
}
