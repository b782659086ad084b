// Which files a chart or a kustomization reads.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { KUSTOMIZATION_NAMES } from '../../../checks/input/api.ts';
import type { Recipe } from '../config/config.ts';
import { foldersAbove, type Snapshot } from '../disk/snapshot.ts';
import { dependenciesOf } from './dependencies.ts';
import { settingsIn } from './settings.ts';

const PLUGIN_FIELDS = ['generators', 'transformers', 'validators'];
const BASE_FIELDS = ['resources', 'bases', 'components', ...PLUGIN_FIELDS];
const FILE_FIELDS = new Set([
  ...BASE_FIELDS,
  'crds',
  'configurations',
  'patchesStrategicMerge',
  'path',
  'paths',
  'files',
  'envs',
  'env',
  'targetFilePath',
]);
const ADDRESS = /^(?:[a-z+]+:\/\/|git(?:@|::)|(?:[\w-]+\.)+[a-z]{2,}[/:])/;

/** Every line of text in some settings, with the field that holds it. A YAML alias may lead back to where it stands. */
function scalarsIn(
  value: unknown,
  field = '',
  seen = new Map<unknown, Set<string>>(),
): { field: string; text: string }[] {
  if (typeof value === 'string') return value.includes('\n') ? [] : [{ field, text: value }];
  if (typeof value !== 'object' || value === null || seen.get(value)?.has(field)) return [];
  seen.set(value, (seen.get(value) ?? new Set<string>()).add(field));
  return Object.entries(value).flatMap(([key, each]) => scalarsIn(each, Array.isArray(value) ? field : key, seen));
}

export class BuildFiles {
  /** Each path that the build may read, with its real path. That is undefined if there is no such file. */
  readonly paths = new Map<string, string | undefined>();
  /** Links among a chart's files that lead to nothing, or out of the repository. */
  readonly brokenLinks: string[] = [];
  /** Kustomize would fetch a part of it. */
  isRemote = false;
  /** It would do so over plain HTTP. */
  isInsecure = false;
  readonly #snapshot: Snapshot;
  readonly #folders = new Set<string>();
  readonly #charts = new Set<string>();

  /** The recipe's paths start at the repository's root. */
  constructor(snapshot: Snapshot, { tool, folder, values }: Recipe) {
    this.#snapshot = snapshot;
    if (tool === 'helm') this.#addChart(folder);
    else this.#addKustomization(folder);
    for (const path of values) this.#add(path);
  }

  /** Also for a file that is gone, if the build would read it were it there. */
  has(path: string): boolean {
    if (this.paths.has(path)) return true;
    return foldersAbove(path).some(
      (folder) => this.#charts.has(folder) || (this.paths.has(folder) && !this.paths.get(folder)),
    );
  }

  /** It reads something at or below this folder. */
  reaches(folder: string): boolean {
    return this.has(folder) || [...this.paths.keys()].some((path) => path.startsWith(`${folder}/`));
  }

  /** Writes these files, and no others, into an empty folder. Each link leads to a file of that copy. */
  copyTo(folder: string): void {
    const place = (path: string): string => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      return join(folder, path);
    };
    const realPaths = [...new Set(this.paths.values())].filter((path) => path !== undefined);
    for (const [path, content] of this.#snapshot.read(realPaths)) writeFileSync(place(path), content);
    for (const [path, real] of this.paths) {
      if (real && existsSync(join(folder, real)) && !existsSync(join(folder, path)))
        symlinkSync(join(folder, real), place(path));
    }
  }

  #add(path: string): string | undefined {
    // Even if it comes back into the repository, its copy would not.
    if (path.split('/')[0] === '..') return undefined;
    const real = this.#snapshot.realPath(path);
    this.paths.set(path.replace(/\/$/, ''), real);
    if (real) this.paths.set(real, real);
    return real;
  }

  /** The folder's real path, the first time that it is met. */
  #enter(path: string): string | undefined {
    const real = this.#add(path);
    if (!real || !this.#snapshot.isFolder(real) || this.#folders.has(real)) return undefined;
    this.#folders.add(real);
    return real;
  }

  #addChart(path: string): void {
    const folder = this.#enter(path);
    if (!folder) return;
    this.#charts.add(folder);
    for (const file of this.#snapshot.filesBelow(folder)) {
      this.#addChart(file);
      if (
        !this.paths.get(file) &&
        /(?:^|\/)(?:templates|charts)(?:\/|$)|(?:^|\/)values\.yaml$/.test(posix.relative(folder, file))
      )
        this.brokenLinks.push(file);
    }
    for (const dependency of dependenciesOf((file) => this.#snapshot.readFile(posix.join(folder, file))))
      if (dependency.folder) this.#addChart(posix.join(folder, dependency.folder));
  }

  #addKustomization(path: string): void {
    const folder = this.#enter(path);
    if (!folder) return;
    const file = KUSTOMIZATION_NAMES.map((name) => posix.join(folder, name)).filter((each) => this.#add(each))[0];
    const settings = settingsIn(file && this.#snapshot.readFile(file));
    const listedIn = (fields: string[]): string[] =>
      scalarsIn(fields.map((field) => settings[field])).map(({ text }) => text);
    for (const base of listedIn(BASE_FIELDS)) {
      this.isRemote ||= ADDRESS.test(base) && !this.#snapshot.realPath(posix.join(folder, base));
      this.#addKustomization(posix.join(folder, base));
    }
    const plugins = listedIn(PLUGIN_FIELDS).flatMap((name) =>
      String(this.#snapshot.readFile(posix.join(folder, name)) ?? '').split(/^---/m),
    );
    // Many fields name files, and new ones are added, so any text counts. A generator's file may follow `key=`.
    for (const { field, text } of scalarsIn([settings, plugins.map((plugin) => settingsIn(plugin))]))
      for (const name of [text, text.slice(text.indexOf('=') + 1)]) {
        this.#add(posix.join(folder, name));
        this.isInsecure ||= FILE_FIELDS.has(field) && /^http:/i.test(name);
      }
  }
}
