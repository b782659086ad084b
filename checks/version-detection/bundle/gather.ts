// Decides which manifests, metadata and Dockerfiles belong to which ClusterServiceVersion.
import type { Source } from '../../core/source.ts';
import type { Manifest } from '../../core/workspace.ts';
import { groupBy } from '../groups.ts';
import type { Dockerfile } from './dockerfile.ts';
import type { Part } from './parts.ts';

export interface Gathered {
  csv: Manifest;
  manifests: Manifest[];
  parts: Part[];
  /** It has a `metadata/annotations.yaml`, even if that does not parse. */
  hasAnnotationsFile: boolean;
}

export interface Gathering {
  bundles: Gathered[];
  /** Found by walking a folder, with no `metadata/annotations.yaml`: a base that a bundle is generated from. */
  bases: Manifest[];
  /** Parts with no ClusterServiceVersion, in the groups that belong together. */
  strays: Part[][];
}

const ANNOTATIONS_FILE = /(?:^|\/)metadata\/annotations\.ya?ml$/;
const BUNDLE_FOLDER = /(?<=^|\/)(?:manifests|metadata)\/$/;

/** The bundle's own folder: the one above `manifests/` and `metadata/`, or else the file's. */
function rootOf(folder: string): string {
  return folder.replace(BUNDLE_FOLDER, '');
}

function isLaidOut({ folder }: Source): boolean {
  return BUNDLE_FOLDER.test(folder);
}

/** Where a Dockerfile's `COPY` may point, nearest first: the build context is its folder or any above it. */
function candidates({ span }: Dockerfile, copied: string | undefined): string[] {
  const steps = span.source.folder.split('/').slice(0, -1);
  const contexts = steps.map((_, depth) => `${steps.slice(0, depth + 1).join('/')}/`);
  return copied === undefined ? [] : [...contexts.reverse(), ''].map((context) => context + copied);
}

/** Gives each folder of a bundle, and each Dockerfile, the root that names that bundle. */
class Roots {
  #annotated: Set<string>;
  #known: Set<string>;
  #copied = new Map<string, string>();

  constructor(sources: Source[], csvs: Manifest[], dockerfiles: Dockerfile[]) {
    const files = sources.filter(({ name, role }) => !role && ANNOTATIONS_FILE.test(name));
    const csvFolders = new Set(csvs.map(({ source }) => source.folder));
    this.#annotated = new Set(files.map(({ folder }) => rootOf(folder)));
    this.#known = new Set([...this.#annotated, ...[...csvFolders].map(rootOf)]);
    // Some repositories keep the manifests elsewhere, such as `manifests/stable`, and only `COPY` says so.
    for (const dockerfile of dockerfiles) {
      const folder = candidates(dockerfile, dockerfile.manifests).find((each) => csvFolders.has(each));
      const root = this.ofDockerfile(dockerfile);
      const isElsewhere = folder !== undefined && !this.#annotated.has(rootOf(folder));
      if (isElsewhere && this.#annotated.has(root)) this.#copied.set(folder, root);
    }
  }

  ofFile({ folder }: Source): string {
    return this.#copied.get(folder) ?? rootOf(folder);
  }

  ofDockerfile(dockerfile: Dockerfile): string {
    const { folder } = dockerfile.span.source;
    const roots = candidates(dockerfile, dockerfile.metadata ?? dockerfile.manifests).map(rootOf);
    // A Dockerfile filed inside its bundle keeps the paths of the repository that it came from.
    if (this.#annotated.has(folder) && !this.#known.has(roots[0] ?? folder)) return folder;
    return roots.find((root) => this.#known.has(root)) ?? folder;
  }

  isAnnotated(root: string): boolean {
    return this.#annotated.has(root);
  }
}

/** The owner of each item: the one ClusterServiceVersion among `rivals`, or else the one in the item's own input. */
function ownerFinder(rivals: Gathered[]): (source: Source) => Gathered | undefined {
  const bySource = groupBy(rivals, ({ csv }) => csv.source);
  return (source) => {
    const [owner, rival] = rivals.length === 1 ? rivals : (bySource.get(source) ?? []);
    return rival ? undefined : owner;
  };
}

function ownersBy(bundles: Gathered[], keyOf: (source: Source) => string): Map<string, ReturnType<typeof ownerFinder>> {
  const groups = groupBy(bundles, ({ csv }) => keyOf(csv.source));
  return new Map([...groups].map(([key, rivals]) => [key, ownerFinder(rivals)]));
}

/** A part that the user gave beside a single bundle is that bundle's, unless their paths say otherwise. */
function adopts({ csv, parts }: Gathered, { at, kind }: Part): boolean {
  if (at.source.discovered || (isLaidOut(at.source) && isLaidOut(csv.source))) return false;
  return kind === 'dockerfile' || !parts.some((part) => part.kind === kind);
}

export function gatherBundles(sources: Source[], csvs: Manifest[], others: Manifest[], parts: Part[]): Gathering {
  const dockerfiles = parts.flatMap((part) => (part.kind === 'dockerfile' ? [part.dockerfile] : []));
  const roots = new Roots(sources, csvs, dockerfiles);
  const bundles: Gathered[] = [];
  const bases: Manifest[] = [];
  for (const csv of csvs) {
    const root = roots.ofFile(csv.source);
    const hasAnnotationsFile = roots.isAnnotated(root);
    const isBase = csv.source.discovered && (!hasAnnotationsFile || root === csv.source.folder);
    if (isBase) bases.push(csv);
    else bundles.push({ csv, manifests: [], parts: [], hasAnnotationsFile });
  }

  const byFolder = ownersBy(bundles, ({ folder }) => folder);
  for (const manifest of others) byFolder.get(manifest.source.folder)?.(manifest.source)?.manifests.push(manifest);

  const byRoot = ownersBy(bundles, (source) => roots.ofFile(source));
  const rootOfPart = (part: Part): string =>
    part.kind === 'dockerfile' ? roots.ofDockerfile(part.dockerfile) : roots.ofFile(part.at.source);
  const unowned = parts.filter((part) => !byRoot.get(rootOfPart(part))?.(part.at.source)?.parts.push(part));
  const only = bundles.length === 1 ? bundles[0] : undefined;
  const strays = [...groupBy(unowned, rootOfPart).values()].filter((group) => {
    const isAdopted = only !== undefined && group.every((part) => adopts(only, part));
    if (isAdopted) for (const part of group) only.parts.push(part);
    return !isAdopted;
  });
  return { bundles, bases, strays };
}
