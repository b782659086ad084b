// What `--since` leaves out, so that its silence is not taken for a pass.
import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { code } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { isUnreadable, objectsIn } from '../../../checks/report/objects.ts';
import type { Scope } from '../config/scope.ts';
import { type Changes, comparableText } from '../disk/changes.ts';
import { STDIN_NAME } from '../disk/files.ts';
import { isBelow } from '../disk/repository.ts';
import { WorkingTree } from '../disk/snapshot.ts';
import type { Gap } from '../render/gap.ts';

/** Git holds no old version of what was piped in, unless its objects stand in plain files too. */
export function pipedGaps(inputs: Input[], old: Input[], ref: string): Gap[] {
  const piped = inputs.find(({ name }) => name === STDIN_NAME);
  if (!piped) return [];
  const known = new Set(old.flatMap(objectsIn).map(({ identity }) => identity));
  if (objectsIn({ ...piped, name: 'piped.yaml' }).every(({ identity }) => known.has(identity))) return [];
  const reason = `Standard input is no file in git, so \`--since\` cannot tell what its objects were at ${code(ref)}.`;
  const remedy =
    'Name the folder and add `--render`, which builds both versions. Or save the old output and give it with `--previous`.';
  return [{ file: STDIN_NAME, reason, remedy }];
}

/** Those of the files whose text none of the others has. */
function notAmong(others: Input[], files: Input[]): Input[] {
  const texts = new Set(others.map(({ text }) => comparableText(text)));
  return files.filter(({ text }) => !texts.has(comparableText(text)));
}

/** The files in which the objects of an old file may be today: itself, or else the changed ones that hold a namesake. */
function successorsOf(old: Input, today: Input[], changed: Input[]): Input[] {
  const same = today.find(({ name }) => name === old.name);
  if (same) return [same];
  const words = new Set(old.text.split(/[^\w.-]+/));
  return changed.filter((file) => objectsIn(file).some(({ ref }) => words.has(ref.kind) && words.has(ref.name)));
}

/** A change that repairs a file must be able to pass, so the old fault is no error. */
export function unreadableGaps(today: Input[], oldFiles: Input[], ref: string): Gap[] {
  const texts = new Map(today.map(({ name, text }) => [name, text]));
  const unreadable = oldFiles.filter((old) => texts.get(old.name) !== old.text && isUnreadable(old));
  if (unreadable.length === 0) return [];
  const changed = notAmong(oldFiles, today);
  return notAmong(today, unreadable).flatMap((old) =>
    successorsOf(old, today, changed).map(({ name }) => ({
      file: name,
      reason: `The old version of this file${name === old.name ? '' : `, ${code(old.name)},`} could not be read as a manifest at ${code(ref)}, so it was not compared in full.`,
      remedy: 'Compare with the last commit at which it was sound, or review the change by hand.',
    })),
  );
}

/** Submodules that moved to another commit, where this clone lacks the old files or the new. */
export async function submoduleGaps(
  { commit, touched }: Changes,
  scope: Scope,
  isBuilt: (path: string) => boolean,
): Promise<Gap[]> {
  const moved = commit.missingSubmodules.filter((path) => touched.has(path) && existsSync(join(scope.root, path)));
  const walked = await scope.entered(moved);
  return moved
    .filter((path) => walked.has(path) || isBuilt(path))
    .map((path) => ({
      file: scope.nameOf(path),
      reason: `This submodule has changed since ${code(commit.ref)}, and the clone lacks its files of that time, so it was not compared.`,
      remedy: `Run \`git submodule update --init\`, and fetch the submodule's history. In GitHub Actions, check out with \`submodules: true\` and \`fetch-depth: 0\`.`,
    }));
}

/** A walk follows no link to a folder, and git holds no old version of what lies outside the repository. */
export async function linkGaps(changes: Changes, scope: Scope): Promise<Gap[]> {
  const { commit, touched, ofManifests } = changes;
  const tree = new WorkingTree(scope.root);
  const isLink = (path: string): boolean =>
    !!lstatSync(join(scope.root, path), { throwIfNoEntry: false })?.isSymbolicLink();
  const links = await scope.entered([...new Set([...commit.links, ...touched])].filter(isLink));
  return [...links].flatMap((link): Gap[] => {
    const [file, target] = [scope.nameOf(link), tree.realPath(link)];
    if (target === undefined) {
      const reason = `This link has changed since ${code(commit.ref)}, and leads out of the repository or to nothing, so it was not compared.`;
      const remedy = 'Keep the manifests in the repository, or give their old version with `--previous`.';
      return touched.has(link) && /\.(?:ya?ml|json)$/.test(link) ? [{ file, reason, remedy }] : [];
    }
    const isUnread = ({ path, name }: { path: string; name: string }): boolean =>
      isBelow(target, path) && !scope.includes(name);
    if (!tree.isFolder(target) || !ofManifests.some(isUnread)) return [];
    const reason = `This links to a folder in which manifests have changed since ${code(commit.ref)}. A walk follows no such link, so they were not compared.`;
    return [{ file, reason, remedy: `Name ${code(scope.nameOf(target))} on the command line too.` }];
  });
}
