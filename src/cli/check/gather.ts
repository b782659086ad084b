import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import type { Input, Role, Skipped } from '../../../checks/index.ts';
import { KUSTOMIZATION_NAMES, type Tree, walk } from '../../../checks/input/api.ts';
import type { Config } from '../config/config.ts';
import type { Target } from '../config/targets.ts';
import { nameOf, readStream, readText } from '../disk/files.ts';
import { gitIgnores } from '../disk/git.ts';
import { foldersUpFrom } from '../disk/repository.ts';
import type { Progress } from '../progress.ts';
import { reasonOf, type Streams, UsageError } from '../terminal.ts';

const EXCLUDED = 'excluded by the configuration';

/** Reads the files that the paths of one role stand for. Each is read once, however many paths lead to it. */
export class InputReader {
  readonly inputs: Input[] = [];
  readonly skipped: Skipped[] = [];
  /** A message for each file or folder that a walk found and could not read. */
  readonly unreadable: string[] = [];
  readonly configs = new Map<string, Config>();
  readonly #seen = new Set<string>();
  readonly #role: Role | undefined;
  readonly #streams: Streams;
  readonly #progress: Progress;

  constructor(streams: Streams, progress: Progress, role?: Role) {
    this.#streams = streams;
    this.#progress = progress;
    this.#role = role;
  }

  async read(targets: Target[]): Promise<this> {
    // A file that is named stays a named one, even if a folder beside it on the command line holds it too.
    const named = new Set(targets.filter(({ kind }) => kind === 'file').map(({ name }) => resolve(name)));
    for (const target of targets) {
      if (target.kind === 'folder') await this.#readFolder(target, named);
      else if (this.#isNew(target.name))
        this.#add({ name: target.name, text: await this.#readNamed(target), discovered: false }, target.config);
    }
    const folders = new Map(targets.filter(({ kind }) => kind !== 'stdin').map((target) => [target.folder, target]));
    for (const target of folders.values()) await this.#readKustomizationsAbove(target);
    return this;
  }

  #isNew(name: string): boolean {
    const size = this.#seen.size;
    return this.#seen.add(resolve(name)).size > size;
  }

  #add(input: Input, config: Config): void {
    this.inputs.push({ ...input, role: this.#role });
    this.configs.set(input.name, config);
    this.#progress.update(`Reading files: ${this.inputs.length}`);
  }

  async #readNamed({ name, isPiped }: Target): Promise<string> {
    try {
      return await (isPiped ? readStream(this.#streams.stdin) : readText(name));
    } catch (error) {
      throw new UsageError(`Cannot read ${name}: ${reasonOf(error)}.`);
    }
  }

  async #readDiscovered(name: string, config: Config, background?: true): Promise<void> {
    try {
      this.#add({ name, text: await readText(name), discovered: true, background }, config);
    } catch (error) {
      this.unreadable.push(`Cannot read ${name}: ${reasonOf(error)}.`);
    }
  }

  /** Links to folders are not followed, as they may loop, and a pipe or a device may never end. */
  #isReadable(entry: Dirent, name: string): boolean {
    if (entry.isFile() || entry.isDirectory() || (existsSync(name) && statSync(name).isFile())) return true;
    const reason = entry.isSymbolicLink() ? 'a link to a folder, or to nothing' : 'not a regular file';
    if (this.#isNew(name)) this.skipped.push({ file: name, line: 1, reason });
    return false;
  }

  #tree(root: string): Tree {
    return {
      readText: (file) => readText(join(root, file)).catch(() => ''),
      list: (folder) => {
        const path = posix.join(root, folder);
        try {
          return readdirSync(path, { withFileTypes: true })
            .filter((entry) => this.#isReadable(entry, posix.join(path, entry.name)))
            .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
        } catch (error) {
          this.unreadable.push(`Cannot read ${path}: ${reasonOf(error)}.`);
          return [];
        }
      },
    };
  }

  async #readFolder({ name: root, config }: Target, named: Set<string>): Promise<void> {
    // Like a named file, a named folder is checked even if the configuration excludes it.
    const isExempt = config.excludes(root);
    const { files, skipped } = await walk(this.#tree(root), {
      gitIgnores: gitIgnores(root),
      reasonToExclude: (path) => (!isExempt && config.excludes(join(root, path)) ? EXCLUDED : undefined),
    });
    const isOurs = (name: string): boolean => !named.has(resolve(name)) && this.#isNew(name);
    for (const entry of skipped) {
      const file = posix.join(root, entry.file);
      if (isOurs(file)) this.skipped.push({ ...entry, file });
    }
    for (const name of files.map((file) => posix.join(root, file))) {
      if (isOurs(name)) await this.#readDiscovered(name, config);
    }
  }

  /** `check config/crd/patches` has to know of `config/crd/kustomization.yaml`. */
  async #readKustomizationsAbove({ folder, config }: Target): Promise<void> {
    for (const above of foldersUpFrom(folder)) {
      for (const fileName of KUSTOMIZATION_NAMES) {
        const name = nameOf(join(folder, relative(folder, above), fileName));
        if (!existsSync(name) || !this.#isNew(name)) continue;
        await this.#readDiscovered(name, config, true);
      }
    }
  }
}
