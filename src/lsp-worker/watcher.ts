// Editors differ in what they watch: Neovim on Linux watches nothing, and none watches git's own folder everywhere.
import { existsSync, type FSWatcher, statSync, watch } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { isDockerfile, isGoFile, isYamlFile, walk } from '../../checks/input/api.ts';
import { CONFIG_FILE_NAMES } from '../cli/config/config.ts';
import { readText } from '../cli/disk/files.ts';
import { foldersUpFrom } from '../cli/disk/repository.ts';
import { reasonOf } from '../cli/terminal.ts';
import { gitLines } from './base.ts';

const SETTINGS_FILES = new Set<string>([...CONFIG_FILE_NAMES, '.gitignore', '.git']);
/** Where a commit, a switch of branch or a fetch shows, below git's own folder. */
const REF_FOLDERS = ['', 'logs', 'refs/heads', 'refs/remotes/origin', 'refs/remotes/upstream', 'reftable'];
/** Editors run `git status` all the time, which writes these and moves no branch. */
const GIT_NOISE = /^index$|\.lock$/;

type Filter = (name: string, path: string) => boolean;

/** Reports the changes on disk that can change a check of the current folder. */
export class Watcher {
  /** Set if the system refused to watch a folder. */
  problem: string | undefined;
  readonly #onChange: () => void;
  #watchers: FSWatcher[] = [];
  #folders = new Set<string>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Call it before reading the files, so that no change falls in between. */
  async renew({ withSubfolders }: { withSubfolders: boolean }): Promise<void> {
    const previous = this.#watchers;
    this.#watchers = [];
    this.#folders = new Set();
    this.problem = undefined;
    for (const folder of foldersUpFrom('.').slice(1)) this.#watch(folder, (name) => SETTINGS_FILES.has(name));
    for (const gitFolder of new Set(gitLines('rev-parse', '--git-dir', '--git-common-dir')))
      for (const folder of REF_FOLDERS) this.#watch(join(gitFolder, folder), (name) => !GIT_NOISE.test(name));
    if (withSubfolders) await this.#watchTree();
    else this.#watch(resolve('.'), this.#isChecked);
    for (const watcher of previous) watcher.close();
  }

  close(): void {
    for (const watcher of this.#watchers) watcher.close();
  }

  readonly #isChecked: Filter = (name, path) =>
    [isYamlFile, isGoFile, isDockerfile].some((isKind) => isKind(name)) ||
    SETTINGS_FILES.has(name) ||
    this.#folders.has(path) ||
    (existsSync(path) && statSync(path, { throwIfNoEntry: false })?.isDirectory() === true);

  /** Only the folders that the walk enters: watching `vendor` would use up the system's allowance. */
  async #watchTree(): Promise<void> {
    await walk({
      readText: (file) => readText(file).catch(() => ''),
      list: async (folder) => {
        if (!this.#watch(resolve(folder), this.#isChecked)) return [];
        // A switch of branch may be deleting it just now.
        const entries = await readdir(resolve(folder), { withFileTypes: true }).catch(() => []);
        return entries.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
      },
    });
  }

  #watch(folder: string, matters: Filter): boolean {
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        if (name === null || matters(name, join(folder, name))) this.#onChange();
      });
      this.#watchers.push(watcher.on('error', this.#onChange));
      this.#folders.add(folder);
      return true;
    } catch (error) {
      // The check itself reports a folder that cannot be read.
      if (/^(?:ENOSPC|EMFILE)$/.test((error as NodeJS.ErrnoException).code ?? ''))
        this.problem = `Changes on disk are seen only when you save: ${reasonOf(error)}.`;
      return false;
    }
  }
}
