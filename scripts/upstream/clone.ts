import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** A clone of an upstream repository, bare or not. It is only read, and its `HEAD` counts as upstream's newest. */
export class Clone {
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  /** The clone of `owner/name` is `FOLDER/owner/name`, or `FOLDER/name`. */
  static find(folder: string, repository: string): Clone | undefined {
    const places = [repository, repository.slice(repository.indexOf('/') + 1)].map((path) => join(folder, path));
    const place = places.find((each) => ['.git', 'HEAD'].some((mark) => existsSync(join(each, mark))));
    return place === undefined ? undefined : new Clone(place);
  }

  /** Undefined if git fails, as it does for a commit or a file that the clone lacks. */
  git(...args: string[]): string | undefined {
    const { status, stdout } = spawnSync('git', ['-C', this.#folder, ...args], {
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
      env: { ...process.env, GIT_NO_LAZY_FETCH: '1' },
    });
    return status === 0 ? stdout : undefined;
  }

  /** Throws if the file has moved, since silence would read as "nothing new". */
  read(path: string, ref = 'HEAD'): string {
    const text = this.git('show', `${ref}:${path}`);
    if (text === undefined) throw new Error(`${path} cannot be read at ${ref}`);
    return text;
  }
}
