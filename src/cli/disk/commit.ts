import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { code, groupBy, once } from '../../../checks/core/api.ts';
import { UsageError } from '../terminal.ts';
import { git, pathsTouchedSince, records, requireGit } from './git.ts';
import { linkedPath, type Snapshot } from './snapshot.ts';

const LINK = '120000';
const SUBMODULE = '160000';
// Linux gives up after as many.
const MOST_LINKS = 40;

interface Entry {
  mode: string;
  id: string;
  /** The repository that holds its content: a submodule has its own. */
  store: string;
}

/** A file as git holds it. The content of a link is the path that it names. */
export interface StoredFile {
  path: string;
  content: Buffer;
  isLink: boolean;
  permissions: number;
}

/** Each distinct content, read once. */
export function readBlobs(root: string, ids: Iterable<string>): Map<string, Buffer> {
  const distinct = [...new Set(ids)];
  const output = requireGit(root, ['cat-file', '--batch'], 'the old files', distinct.map((id) => `${id}\n`).join(''));
  let offset = 0;
  return new Map(
    distinct.map((id) => {
      const start = output.indexOf('\n', offset) + 1;
      const size = Number(output.toString('latin1', offset, start).split(' ')[2]);
      if (Number.isNaN(size)) throw new UsageError(`Cannot read the old files: git lacks ${id}.`);
      offset = start + size + 1;
      return [id, output.subarray(start, start + size)];
    }),
  );
}

/** The files of one commit, with those of its submodules. Reading them touches neither tree nor index. */
export class Commit implements Snapshot {
  readonly root: string;
  readonly ref: string;
  /** The submodules whose old files are not in this clone. */
  readonly missingSubmodules: string[] = [];
  readonly #entries = new Map<string, Entry>();
  /** The commit of the repository and of each submodule, by the prefix of its paths. */
  readonly #refs = new Map<string, string>();
  readonly #links = once(() => {
    const links = this.stored([...this.#entries].flatMap(([path, { mode }]) => (mode === LINK ? path : [])));
    return new Map(links.map(({ path, content }) => [path, linkedPath(this.root, path, String(content))]));
  });
  readonly #folders = once(() => {
    const folders = new Set([...this.#entries.keys()].map((path) => posix.dirname(path)));
    for (const folder of folders) folders.add(posix.dirname(folder));
    return folders;
  });

  constructor(root: string, ref: string) {
    this.root = root;
    this.ref = ref;
    const args = ['ls-tree', '-r', '-z', '--end-of-options', ref];
    this.#add('', ref, requireGit(root, args, `${code(ref)} for \`--since\``));
  }

  #add(prefix: string, ref: string, listing: Buffer): void {
    this.#refs.set(prefix, ref);
    const store = join(this.root, prefix);
    for (const record of records(listing)) {
      const [, mode = '', id = '', name = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? [];
      // Git stores such names if it is made to, and never checks them out.
      if (/(?:^|\/)\.\.?(?:\/|$)/.test(name)) continue;
      if (mode === SUBMODULE) this.#addSubmodule(prefix + name, id);
      else this.#entries.set(prefix + name, { mode, id, store });
    }
  }

  #addSubmodule(path: string, id: string): void {
    const folder = join(this.root, path);
    const listing = existsSync(join(folder, '.git')) ? git(folder, ['ls-tree', '-r', '-z', id]).output : undefined;
    if (listing) this.#add(`${path}/`, id, listing);
    else this.missingSubmodules.push(path);
  }

  /** The files, and the links that lead to one. */
  get paths(): string[] {
    return [...this.#entries].flatMap(([path, { mode }]) =>
      mode !== LINK || this.#entries.has(this.realPath(path) ?? '') ? path : [],
    );
  }

  get links(): string[] {
    return [...this.#links().keys()];
  }

  /** The paths that may differ in the working tree. One that was only touched can be among them. */
  pathsTouchedSince(): Set<string> {
    const touched = new Set(
      [...this.#refs].flatMap(([prefix, ref]) =>
        pathsTouchedSince(join(this.root, prefix), ref).map((path) => prefix + path),
      ),
    );
    for (const link of this.links) if (touched.has(this.realPath(link) ?? '')) touched.add(link);
    return touched;
  }

  realPath(path: string, linksLeft = MOST_LINKS): string | undefined {
    const steps = posix.normalize(path).split('/');
    for (const depth of steps.keys()) {
      const link = steps.slice(0, depth + 1).join('/');
      if (this.#entries.get(link)?.mode !== LINK) continue;
      const target = linksLeft > 0 ? this.#links().get(link) : undefined;
      return target && this.realPath(posix.join(target, ...steps.slice(depth + 1)), linksLeft - 1);
    }
    const real = posix.join(...steps);
    return this.#entries.has(real) || this.isFolder(real) ? real : undefined;
  }

  isFolder(path: string): boolean {
    return this.#folders().has(path);
  }

  filesBelow(folder: string): string[] {
    return [...this.#entries.keys()].filter((path) => folder === '.' || path.startsWith(`${folder}/`));
  }

  read(paths: string[]): Map<string, Buffer> {
    const realPaths = paths.map((path) => this.realPath(path) ?? '');
    const contents = new Map(this.stored(realPaths).map(({ path, content }) => [path, content]));
    return new Map(
      paths.flatMap((path, index) => {
        const content = contents.get(realPaths[index] ?? '');
        return content ? [[path, content] as const] : [];
      }),
    );
  }

  readFile(path: string): Buffer | undefined {
    return this.read([path]).get(path);
  }

  /** Links are not followed. A path that the commit lacks is left out. */
  stored(paths: string[]): StoredFile[] {
    const entries = paths.flatMap((path) => {
      const entry = this.#entries.get(path);
      return entry ? [{ path, ...entry }] : [];
    });
    return [...groupBy(entries, ({ store }) => store)].flatMap(([store, group]) => {
      const blobs = readBlobs(
        store,
        group.map(({ id }) => id),
      );
      return group.map(({ path, mode, id }) => ({
        path,
        content: blobs.get(id) ?? Buffer.of(),
        isLink: mode === LINK,
        permissions: Number.parseInt(mode.slice(-3), 8),
      }));
    });
  }
}
