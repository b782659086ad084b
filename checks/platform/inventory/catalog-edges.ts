import { type Edge, type Installed, namedEdges, offersOlmV0, offersOlmV1, skippedIn } from '../olm/channel.ts';
import { type Catalog, deprecatedIn } from './catalog.ts';

/**
 * The edges of a catalog that clusters take: each that names its start, and of the ranges the one that either
 * OLM chooses. `installed` are versions that a cluster may have from another channel or an earlier catalog.
 */
export function edgesOf(catalog: Catalog, installed: Installed[]): Edge[] {
  const deprecated = deprecatedIn(catalog, 'olm.bundle');
  return catalog.channels.flatMap(({ entries }) => {
    // Skipping a version is how a catalog withdraws it.
    const skipped = skippedIn(entries);
    const named = entries.flatMap((entry) => (skipped.has(entry.name) ? [] : namedEdges(entry)));
    const offers = [offersOlmV0(entries, installed), offersOlmV1(entries, installed, deprecated)];
    return [...named, ...offers.flatMap((each) => [...each.values()])];
  });
}
