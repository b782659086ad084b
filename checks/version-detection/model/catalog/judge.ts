import { groupBy } from '../../../core/collections.ts';
import { type Catalog, type Channel, deprecatedIn } from '../../../platform/inventory/catalog.ts';
import type { Catalogs } from '../../../platform/inventory/catalogs.ts';
import { headsOf, offersOlmV0, offersOlmV1, reachingHead, replacesChain } from '../../../platform/olm/channel.ts';
import type { Bundle } from '../../analysis.ts';
import type { JudgedCatalog, JudgedChannel, ListedLimits } from '../../catalog.ts';
import { droppedEntries, earlierChannels, findLosses, pairCatalogs } from './change.ts';
import { findMisplaced } from './placement.ts';
import { findRefusals } from './refusals.ts';

interface Context {
  bundles: Bundle[];
  limitsIn(catalog: Catalog): ListedLimits[];
  /** The chosen OpenShift release, for a catalog whose path names none. */
  release?: string;
}

function judgeChannel(channel: Channel, old: Channel | undefined, deprecated: Set<string>): JudgedChannel {
  const { entries } = channel;
  const dropped = droppedEntries(old, channel);
  const [first, second] = headsOf(entries);
  const head = second ? undefined : first;
  const offers = offersOlmV0(entries, dropped);
  // A channel that OLM cannot order has a refusal, which says more than a list of all its entries.
  const reaching = head && replacesChain(head, entries).circle.length === 0 && reachingHead(head.name, offers);
  const isStranded = ({ name }: { name: string }): boolean => Boolean(reaching && !reaching.has(name));
  return {
    ...channel,
    head,
    offers,
    offersOlmV1: offersOlmV1(entries, dropped, deprecated),
    stranded: entries.filter(isStranded),
    abandoned: dropped.filter(isStranded).map(({ name }) => name),
  };
}

export function judgeCatalogs(
  { current, previous }: Catalogs,
  { bundles, limitsIn, release }: Context,
): JudgedCatalog[] {
  const { earlier, removed } = pairCatalogs(current, previous);
  const bundleNamed = groupBy(bundles, ({ csv }) => csv.ref.name);
  const limitsOf = new Map(current.map((catalog) => [catalog, limitsIn(catalog)]));
  // A template has no limits of its own, so it takes those of the catalogs that were rendered from it.
  const anywhere = new Map([...limitsOf.values()].flat().map((limits) => [limits.name, limits]));
  return current.map((catalog) => {
    const before = earlier.get(catalog) ?? [];
    const old = earlierChannels(before);
    const deprecated = deprecatedIn(catalog, 'olm.bundle');
    const channels = catalog.channels.map((channel) => judgeChannel(channel, old.get(channel.name), deprecated));
    const releases = catalog.releases.length > 0 || !release || catalog.isUnused ? catalog.releases : [release];
    const limits = limitsOf.get(catalog) ?? [];
    const listed = catalog.form === 'catalog' ? new Map(limits.map((each) => [each.name, each])) : anywhere;
    return {
      ...catalog,
      releases,
      channels,
      limits,
      refusals: findRefusals(catalog),
      losses: [...findLosses(catalog, channels, before), ...(removed.get(catalog) ?? [])],
      misplaced: findMisplaced(channels, releases, (name) => {
        // A repository may keep one version for several releases, each with other manifests.
        const [bundle, other] = bundleNamed.get(name) ?? [];
        return { listed: listed.get(name), bundle: other ? undefined : bundle };
      }),
    };
  });
}
