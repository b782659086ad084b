import { groupBy } from '../../../checks/core/api.ts';
import type { Commit } from './commit.ts';
import { textOfBytes } from './files.ts';
import { WorkingTree } from './snapshot.ts';

/** A file that is not as it was. It has no `text` if it is gone, and no `old` if it is new. */
export interface ChangedFile {
  path: string;
  name: string;
  text: string | undefined;
  old: string | undefined;
  /** It is new or gone, and the same text left or came to another path. */
  isMoved: boolean;
}

const MAY_MAKE_MANIFESTS = /\.(?:ya?ml|json|tpl|env|j2|tmpl)$|(?:^|\/)Kustomization$/;
const VENDORED = /(?:^|\/)(?:vendor|node_modules)\//;

/** Git may have checked a file out with other line ends. */
export function comparableText(text: string | undefined): string | undefined {
  return text?.replaceAll('\r\n', '\n');
}

function markMoves(files: ChangedFile[]): void {
  const gone = groupBy(
    files.filter(({ text }) => text === undefined),
    ({ old }) => comparableText(old),
  );
  for (const file of files.filter(({ old }) => old === undefined)) {
    const source = gone.get(comparableText(file.text))?.pop();
    if (source) [file.isMoved, source.isMoved] = [true, true];
  }
}

/** How the working tree differs from a commit. */
export class Changes {
  readonly commit: Commit;
  /** Holds every changed path, and perhaps some that were only touched. */
  readonly touched: ReadonlySet<string>;
  /** The changed files that may hold manifests or make them. Others are read only when they are asked about. */
  readonly ofManifests: ChangedFile[];
  readonly #nameOf: (path: string) => string;
  readonly #known = new Map<string, ChangedFile | undefined>();

  constructor(commit: Commit, nameOf: (path: string) => string) {
    this.commit = commit;
    this.touched = commit.pathsTouchedSince();
    this.#nameOf = nameOf;
    this.ofManifests = this.among(
      [...this.touched].filter((path) => MAY_MAKE_MANIFESTS.test(path) && !VENDORED.test(path)),
    );
    markMoves(this.ofManifests);
  }

  among(paths: string[]): ChangedFile[] {
    const touched = paths.filter((path) => this.touched.has(path));
    const unread = touched.filter((path) => !this.#known.has(path));
    const versions = [new WorkingTree(this.commit.root).read(unread), this.commit.read(unread)];
    for (const path of unread) {
      const [text, old] = versions.map((files) => (files.has(path) ? textOfBytes(files.get(path)) : undefined));
      const isSame = comparableText(text) === comparableText(old);
      this.#known.set(path, isSame ? undefined : { path, name: this.#nameOf(path), text, old, isMoved: false });
    }
    return touched.flatMap((path) => this.#known.get(path) ?? []);
  }
}
