// The steps between the bundles of each package that a cluster can take.
import { groupBy } from '../../core/collections.ts';
import { ascending, type Edge, isNumbered } from '../olm/channel.ts';
import { compareSemver, parseRange, type Semver } from '../olm/semver.ts';
import { firstRangeOver } from '../olm/skip-ranges.ts';
import { type CatalogEntry, catalogEntryOf } from './bundle-facts.ts';
import type { Bundle } from './bundles.ts';
import { type Catalog, readEntry } from './catalog.ts';
import { edgesOf, entryNames } from './catalog-edges.ts';
import { type CiConfig, ciConfigOf, type PipelineFiles, releaseConfigsOf } from './catalog-pipeline.ts';
import type { Catalogs } from './catalogs.ts';

/**
 * What makes the step possible. With `semver` and `version` it starts at the next lower version:
 * `ci.yaml` asks for that, or nothing says and it is a guess.
 */
export type Via = Edge['via'] | 'semver' | 'version';

/** One version of a package. Its copies have one name, and differ in role, revision or folder. */
export interface Version extends CatalogEntry {
  copies: Bundle[];
  /** The direct predecessor first. */
  from: Map<Version, Via>;
}

type Numbered = Version & { version: Semver };

const hasCopy = ({ copies }: Version, isContext: boolean): boolean =>
  copies.some(({ csv }) => Boolean(csv.source.role) === isContext);

function link(from: Version | undefined, to: Version, via: Via): void {
  if (from && from !== to && !to.from.has(from)) to.from.set(from, via);
}

/** A bundle's `release-config.yaml` overrules the edges in its ClusterServiceVersion. */
function declaredEntry(bundle: Bundle, pipeline: PipelineFiles): CatalogEntry {
  const entry = catalogEntryOf(bundle);
  const configs = releaseConfigsOf(bundle, pipeline).map(({ field }) => readEntry(field));
  const replaces = configs.flatMap((each) => each.replaces ?? []);
  const skips = configs.flatMap((each) => each.skips);
  const skipRange = configs.flatMap((each) => parseRange(each.skipRange ?? ''));
  return replaces.length + skips.length + skipRange.length > 0 ? { ...entry, replaces, skips, skipRange } : entry;
}

/** A ClusterServiceVersion without `annotations.yaml` is of the package of its namesakes, or of what it replaces. */
function packagesOf(bundles: Bundle[], pipeline: PipelineFiles): Version[][] {
  const entries = bundles.map((bundle) => ({ bundle, entry: declaredEntry(bundle, pipeline) }));
  const byName = new Map(entries.map(({ entry }) => [entry.name, entry]));
  const byStem = new Map(entries.flatMap(({ entry }) => (entry.packageName ? [[entry.stem, entry.packageName]] : [])));
  for (const { entry } of entries) {
    const replaced = byName.get(entry.replaces[0] ?? '');
    if (!replaced || replaced.stem === entry.stem) continue;
    const shared = byStem.get(entry.stem) ?? byStem.get(replaced.stem) ?? entry.stem;
    for (const { stem } of [entry, replaced]) if (!byStem.has(stem)) byStem.set(stem, shared);
  }
  const packages = groupBy(entries, ({ entry }) => entry.packageName ?? byStem.get(entry.stem) ?? entry.stem);
  return [...packages.values()].map((members) =>
    [...groupBy(members, ({ entry }) => entry.name).values()].flatMap((same) =>
      same.slice(0, 1).map(({ entry }) => ({ ...entry, copies: same.map(({ bundle }) => bundle), from: new Map() })),
    ),
  );
}

/** The versions of each channel. Bundles that name none count as one channel. */
function channelsOf(numbered: Numbered[]): Numbered[][] {
  const memberships = numbered.flatMap((entry) =>
    (entry.channels.length > 0 ? entry.channels : ['']).map((channel) => ({ channel, entry })),
  );
  return [...groupBy(memberships, ({ channel }) => channel).values()].map((all) => all.map(({ entry }) => entry));
}

/** A catalog that is not at hand can hold the edges itself, or have them made from the versions. */
function linkByVersion(channel: Numbered[], updateGraph: CiConfig['updateGraph']): void {
  for (const [at, to] of channel.entries()) {
    const isUndeclared = to.replaces.length + to.skips.length + to.skipRange.length === 0;
    if (updateGraph === 'semver') link(channel[at - 1], to, 'semver');
    else if (!updateGraph && isUndeclared) link(channel[at - 1], to, 'version');
  }
}

/** Giving an old or live bundle means that clusters have it, so it gets a successor even where no bundle names it. */
function linkContext(versions: Version[], numbered: Numbered[]): void {
  const hasSuccessor = new Set(versions.flatMap(({ from }) => [...from.keys()]));
  const ordered = [...versions.filter((each) => !isNumbered(each) && !hasCopy(each, false)), ...numbered];
  ordered.push(...versions.filter((each) => !isNumbered(each) && hasCopy(each, false)));
  for (const [at, from] of ordered.entries()) {
    const to = ordered[at + 1];
    if (to && !hasCopy(from, false) && !hasSuccessor.has(from)) link(from, to, 'version');
  }
}

function linkByBundles(versions: Version[], byName: Map<string, Version>, updateGraph: CiConfig['updateGraph']): void {
  const numbered = ascending(versions);
  const channels = channelsOf(numbered);
  for (const channel of channels) linkByVersion(channel, updateGraph);
  for (const to of updateGraph === 'semver' ? [] : versions) {
    for (const name of to.replaces) link(byName.get(name), to, 'replaces');
    for (const name of to.skips) link(byName.get(name), to, 'skips');
  }
  const skipped = new Set(
    versions.flatMap((each) => (hasCopy(each, false) && updateGraph !== 'semver' ? each.skips : [])),
  );
  const isOffered = ({ name }: Version): boolean => !skipped.has(name);
  // The whole package stands for a cluster that changes its channel.
  for (const channel of [...channels, numbered]) {
    for (const [from, to] of firstRangeOver(channel, channel.filter(isOffered).reverse())) link(from, to, 'skipRange');
  }
  linkContext(versions, numbered);
  // OLM never chooses a version that another one skips.
  for (const each of versions) if (!isOffered(each) && hasCopy(each, false)) each.from.clear();
}

/** Only a version that is still to be published keeps its own edges: the newest, or one that continues an older line. */
function linkByCatalogs(versions: Version[], byName: Map<string, Version>, catalogs: Catalog[]): void {
  const entries = catalogs.flatMap(({ channels }) => channels.flatMap((channel) => channel.entries));
  const listed = new Set(entries.map(({ name }) => name));
  const newest = ascending(entries).at(-1)?.version;
  const replaced = new Set(entries.map(({ replaces }) => replaces));
  for (const { name, replaces, version, from } of versions) {
    const isNewest = !version || !newest || compareSemver(version, newest) > 0;
    const continuesLine = replaces.some((each) => listed.has(each) && !replaced.has(each));
    if (listed.has(name) || !(isNewest || continuesLine)) from.clear();
    for (const [older, via] of from) if (via === 'version' && hasCopy(older, false)) from.delete(older);
  }
  const edges = edgesOf(catalogs, versions);
  for (const { from, to, via } of edges.toSorted(
    (a, b) => Number(b.via === 'replaces') - Number(a.via === 'replaces'),
  )) {
    const target = byName.get(to);
    if (target) link(byName.get(from), target, via);
  }
}

/** Each bundle's version. Give the bundles without a role first: a version's edges are those of its first copy. */
export function upgradeGraph(bundles: Bundle[], { current, pipeline }: Catalogs): Map<Bundle, Version> {
  const packages = packagesOf(bundles, pipeline);
  const inUse = current.filter(({ channels, isUnused }) => channels.length > 0 && !isUnused);
  const catalogsOf = groupBy(inUse, ({ packageName }) => packageName);
  const packageListing = new Map(
    inUse.flatMap((catalog) => entryNames(catalog).map((name) => [name, catalog.packageName] as const)),
  );
  for (const versions of packages) {
    const byName = new Map(versions.map((each) => [each.name, each]));
    const copies = versions.flatMap((each) => each.copies);
    linkByBundles(versions, byName, copies.map((copy) => ciConfigOf(copy, pipeline)?.updateGraph).find(Boolean));
    const packageName = versions.map((each) => each.packageName ?? packageListing.get(each.name)).find(Boolean);
    const catalogs = catalogsOf.get(packageName ?? '');
    if (catalogs) linkByCatalogs(versions, byName, catalogs);
  }
  return new Map(packages.flat().flatMap((version) => version.copies.map((bundle) => [bundle, version] as const)));
}
