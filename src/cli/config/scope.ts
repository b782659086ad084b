import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, posix, relative } from 'node:path';
import { groupBy } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { treeOf, walk } from '../../../checks/input/api.ts';
import { nameOf } from '../disk/files.ts';
import { isBelow, repositoryOf } from '../disk/repository.ts';
import { UsageError } from '../terminal.ts';
import type { Recipe } from './config.ts';
import type { Target } from './targets.ts';

export type Naming = Pick<Input, 'name' | 'discovered'>;

/** What the walk of a folder would read, among some paths. `folder` is empty or ends in `/`. */
export async function walkedAmong(paths: string[], folder = ''): Promise<string[]> {
  const below = paths.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length));
  const { files } = await walk(
    treeOf(below, () => ''),
    { gitIgnores: new Set() },
  );
  return files.map((file) => folder + file);
}

/** The part of one repository that the command line names. It picks the same part out of any other version of it. */
export class Scope {
  readonly root: string;
  readonly targets: [Target, ...Target[]];
  readonly #folders: Map<Target, string>;

  constructor(root: string, targets: [Target, ...Target[]]) {
    this.root = root;
    this.targets = targets;
    this.#folders = new Map(targets.map((target) => [target, realpathSync(target.folder)]));
  }

  /** Old files are named as the new ones are, because a twin at the same path is preferred. */
  nameOf(path: string, target = this.targets[0]): string {
    return posix.join(target.folder, nameOf(relative(this.#folders.get(target) ?? '', join(this.root, path))));
  }

  /** The way from the root to a file or folder, which may be gone. Links are followed. */
  pathOf(name: string): string {
    if (!existsSync(name)) return posix.join(this.pathOf(dirname(name)), basename(name));
    return nameOf(relative(this.root, realpathSync(name)));
  }

  /** It lies at or below a path of the command line, and the configuration does not exclude it. */
  includes(name: string): boolean {
    return this.targets.some(
      ({ name: path, config }) => isBelow(path, name) && (!config.excludes(name) || config.excludes(path)),
    );
  }

  /** Those of the paths that the walk of a target would enter, were they plain folders. */
  async entered(paths: string[]): Promise<Set<string>> {
    const chosen = await this.choose(paths.map((path) => `${path}/any.yaml`));
    return new Set([...chosen.keys()].map((file) => posix.dirname(file)));
  }

  /** Those of the paths that the targets stand for, each with the name that it has as an input. */
  async choose(paths: string[]): Promise<Map<string, Naming>> {
    const chosen = new Map<string, Naming>();
    const all = new Set(paths);
    for (const target of this.targets) {
      const { kind, config } = target;
      const folder = `${this.pathOf(target.folder)}/`.replace(/^\.\/$/, '');
      const file = folder + nameOf(relative(target.folder, target.name));
      if (kind === 'file' && all.has(file)) chosen.set(file, { name: target.name, discovered: false });
      for (const path of kind === 'file' ? [] : await walkedAmong(paths, folder)) {
        const name = this.nameOf(path, target);
        const isExcluded = config.excludes(name) && !config.excludes(target.folder);
        if (!chosen.has(path) && !isExcluded) chosen.set(path, { name, discovered: true });
      }
    }
    return chosen;
  }
}

/** Undefined if no configuration has a `render` list. */
export function listedRecipes({ targets }: Scope): Recipe[] | undefined {
  const lists = [...new Set(targets.flatMap(({ config }) => (config.recipes ? [config.recipes] : [])))];
  const isAsked = ({ folder }: Recipe): boolean => targets.some(({ name }) => isBelow(name, folder));
  return lists.length > 0 ? lists.flat().filter(isAsked) : undefined;
}

/** `flag` is what needs git. Without one, a target outside any repository is a scope by itself. */
export function scopesOf(targets: Target[], flag: string | undefined): Scope[] {
  const byRoot = groupBy(targets, ({ name, folder }) => {
    const root = repositoryOf(realpathSync(folder));
    if (root || !flag) return root ?? realpathSync(folder);
    throw new UsageError(`\`${flag}\` needs git, and ${name} is in no repository. Use \`--previous\`.`);
  });
  return [...byRoot].flatMap(([root, [first, ...others]]) => (first ? [new Scope(root, [first, ...others])] : []));
}
