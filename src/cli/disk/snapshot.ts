import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import { nameOf } from './files.ts';
import { isBelow } from './repository.ts';

/** One version of a repository's files. Paths start at its root, which is `.`. */
export interface Snapshot {
  /** The path with its links followed. Undefined if nothing is there, or if it lies outside the repository. */
  realPath(path: string): string | undefined;
  /** This and `filesBelow` take a real path. */
  isFolder(path: string): boolean;
  /** Links are listed, and not followed. */
  filesBelow(folder: string): string[];
  /** A path that leads to no file is left out. */
  read(paths: string[]): Map<string, Buffer>;
  readFile(path: string): Buffer | undefined;
}

/** From the root down. */
export function foldersAbove(path: string): string[] {
  return path.split('/').map((_, depth, steps) => steps.slice(0, depth).join('/') || '.');
}

/** The path that a link names, also if it is written as an absolute one. Undefined if it leaves the repository. */
export function linkedPath(root: string, link: string, written: string): string | undefined {
  const target = resolve(root, posix.dirname(link), written);
  return isBelow(root, target) ? nameOf(relative(root, target)) : undefined;
}

export class WorkingTree implements Snapshot {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  realPath(path: string): string | undefined {
    try {
      const real = realpathSync.native(join(this.#root, path));
      return isBelow(this.#root, real) ? nameOf(relative(this.#root, real)) : undefined;
    } catch {
      return undefined;
    }
  }

  isFolder(path: string): boolean {
    return statSync(join(this.#root, path)).isDirectory();
  }

  filesBelow(folder: string): string[] {
    return readdirSync(join(this.#root, folder), { withFileTypes: true })
      .filter(({ name }) => name !== '.git')
      .flatMap((entry) => {
        const path = posix.join(folder, entry.name);
        return entry.isDirectory() ? this.filesBelow(path) : path;
      });
  }

  read(paths: string[]): Map<string, Buffer> {
    const files = paths.filter((path) => this.realPath(path) && statSync(join(this.#root, path)).isFile());
    return new Map(files.map((path) => [path, readFileSync(join(this.#root, path))]));
  }

  readFile(path: string): Buffer | undefined {
    return this.read([path]).get(path);
  }
}
