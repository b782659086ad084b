// Decides which manifests, metadata and Dockerfiles belong to which ClusterServiceVersion.

import { groupBy } from '../../core/collections.ts';
import { listAt, stringAt } from '../../core/json.ts';
import type { Source } from '../../core/source.ts';
import type { Manifest, Passage } from '../../core/workspace.ts';
import { CRD, CSV, isCsv, mayShipInBundle } from '../olm/kinds.ts';
import { isKubernetesGroup } from '../releases/groups.ts';
import { type BundleFile, partsJoinedTo, partsOf } from './bundle-parts.ts';
import type { Dockerfile } from './dockerfile.ts';

export interface Bundle {
  csv: Manifest;
  /** The other objects that ship with it. */
  manifests: Manifest[];
  parts: BundleFile[];
  /** It has a `metadata/annotations.yaml`, even if that does not parse. */
  hasAnnotationsFile: boolean;
}

export interface Bundles {
  bundles: Bundle[];
  /** Found by walking a folder, with no `metadata/annotations.yaml`: a base that a bundle is generated from. */
  bases: Manifest[];
  /** Parts with no ClusterServiceVersion, in the groups that belong together. */
  strays: BundleFile[][];
  /** They stand beside a bundle, and were counted with none. */
  loose: Manifest[];
}

const ANNOTATIONS_FILE = /(?:^|\/)metadata\/annotations\.ya?ml$/;
const OPENSHIFT_WORKLOAD_GROUP = /^(?:apps|build|image|route|security|template)\.openshift\.io$/;
const BUNDLE_FOLDER = /(?<=^|\/)(?:manifests|metadata)\/$/;

/** The bundle's own folder: the one above `manifests/` and `metadata/`, or else the file's. */
function rootOf(folder: string): string {
  return folder.replace(BUNDLE_FOLDER, '');
}

function isLaidOut({ folder }: Source): boolean {
  return BUNDLE_FOLDER.test(folder);
}

/** From the root, which is empty, to the file's own folder. */
export function foldersAbove({ folder }: Source): string[] {
  return ['', ...Array.from(folder.matchAll(/\//g), ({ index }) => folder.slice(0, index + 1))];
}

/** Where a Dockerfile's `COPY` may point, nearest first: the build context is its folder or any above it. */
function candidates({ span }: Dockerfile, copied: string | undefined): string[] {
  return copied === undefined
    ? []
    : foldersAbove(span.source)
        .map((context) => context + copied)
        .reverse();
}

/** Gives each folder of a bundle, and each Dockerfile, the root that names that bundle. */
class Roots {
  #annotated: Set<string>;
  #known: Set<string>;
  #copied = new Map<string, string>();

  constructor(sources: Source[], csvs: Manifest[], dockerfiles: Dockerfile[]) {
    const files = sources.filter(({ name }) => ANNOTATIONS_FILE.test(name));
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

/** The owner of each item: the one ClusterServiceVersion among `candidates`, or else the one in the item's own input. */
function ownerFinder(candidates: Bundle[]): (source: Source) => Bundle | undefined {
  const bySource = groupBy(candidates, ({ csv }) => csv.source);
  return (source) => {
    const [owner, second] = candidates.length === 1 ? candidates : (bySource.get(source) ?? []);
    return second ? undefined : owner;
  };
}

function ownersBy(bundles: Bundle[], keyOf: (source: Source) => string): Map<string, ReturnType<typeof ownerFinder>> {
  const groups = groupBy(bundles, ({ csv }) => keyOf(csv.source));
  return new Map([...groups].map(([key, group]) => [key, ownerFinder(group)]));
}

/** A part that the user gave beside a single bundle is that bundle's, unless their paths say otherwise. */
function adopts({ csv, parts }: Bundle, { at, kind }: BundleFile): boolean {
  if (at.source.discovered || (isLaidOut(at.source) && isLaidOut(csv.source))) return false;
  return kind === 'dockerfile' || !parts.some((part) => part.kind === kind);
}

function namesCrd(csv: Manifest, { ref }: Manifest): boolean {
  const owned = listAt(csv.value, 'spec', 'customresourcedefinitions', 'owned');
  return owned.some((entry) => stringAt(entry, 'name') === ref.name);
}

/** Outside a `manifests/` folder, a CRD is a bundle's only if the bundle names it, and a custom resource never. */
function couldBeIn({ csv }: Bundle, manifest: Manifest): boolean {
  if (isLaidOut(manifest.source)) return true;
  return manifest.ref.kind === CRD
    ? namesCrd(csv, manifest)
    : mayShipInBundle(manifest) || isKubernetesGroup(manifest.group);
}

/** Returns the objects that stand beside a bundle, that an author might mean to ship, and that no bundle takes. */
function shareOutManifests(bundles: Bundle[], manifests: Manifest[]): Manifest[] {
  const byFolder = ownersBy(bundles, ({ folder }) => folder);
  const [only, second] = bundles;
  if (!only) return [];
  return manifests.filter((manifest) => {
    const { source, group, ref } = manifest;
    const isApart = source.discovered || second || (isLaidOut(source) && isLaidOut(only.csv.source));
    const nearest = byFolder.get(source.folder)?.(source) ?? (!isApart && mayShipInBundle(manifest) ? only : undefined);
    if (nearest && couldBeIn(nearest, manifest)) {
      nearest.manifests.push(manifest);
      return false;
    }
    if (source.discovered && !nearest) return false;
    if (ref.kind === CRD) return bundles.some(({ csv }) => namesCrd(csv, manifest));
    return mayShipInBundle(manifest) || isKubernetesGroup(group) || OPENSHIFT_WORKLOAD_GROUP.test(group);
  });
}

function shareOutParts(bundles: Bundle[], parts: BundleFile[], roots: Roots): BundleFile[][] {
  const byRoot = ownersBy(bundles, (source) => roots.ofFile(source));
  const rootOfPart = (part: BundleFile): string =>
    part.kind === 'dockerfile' ? roots.ofDockerfile(part.dockerfile) : roots.ofFile(part.at.source);
  const unowned = parts.filter((part) => !byRoot.get(rootOfPart(part))?.(part.at.source)?.parts.push(part));
  const only = bundles.length === 1 ? bundles[0] : undefined;
  return [...groupBy(unowned, rootOfPart).values()].filter((group) => {
    const isAdopted = only !== undefined && group.every((part) => adopts(only, part));
    if (isAdopted) for (const part of group) only.parts.push(part);
    return !isAdopted;
  });
}

/** The inputs must be of one tree: all without a role, or all of one role and revision. */
export function gatherBundles(sources: Source[], manifests: Manifest[], passages: Passage[]): Bundles {
  const csvs = manifests.filter(isCsv);
  const parts = [...passages.flatMap(partsOf), ...(csvs.length > 0 ? manifests.flatMap(partsJoinedTo) : [])];
  const dockerfiles = parts.flatMap((part) => (part.kind === 'dockerfile' ? [part.dockerfile] : []));
  const roots = new Roots(sources, csvs, dockerfiles);
  const flat = new Set(parts.flatMap(({ kind, at }) => (kind === 'annotations' ? at.source.folder : [])));
  // Whoever opens just one folder means it as a bundle.
  const walked = new Set(
    sources.flatMap(({ discovered, background, role, folder }) =>
      discovered && (role || !background) ? [folder] : [],
    ),
  );
  const bundles: Bundle[] = [];
  const bases: Manifest[] = [];
  for (const csv of csvs) {
    const { source } = csv;
    const root = roots.ofFile(source);
    const hasAnnotationsFile = roots.isAnnotated(root);
    // An old tree may hold only the files that changed since.
    const isLaidOutWhole = root !== source.folder && (hasAnnotationsFile || source.role !== undefined);
    const isFlat = flat.has(source.folder) || (walked.size === 1 && !/(?:^|\/)bases\/$/.test(source.folder));
    if (source.discovered && !isLaidOutWhole && !isFlat) bases.push(csv);
    else bundles.push({ csv, manifests: [], parts: [], hasAnnotationsFile });
  }
  const others = manifests.filter(({ ref }) => ref.kind !== CSV);
  return { bundles, bases, loose: shareOutManifests(bundles, others), strays: shareOutParts(bundles, parts, roots) };
}
