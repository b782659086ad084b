import { type Edge, type Installed, namedEdges, offersOlmV0, offersOlmV1, skippedIn } from '../olm/channel.ts';
import { type Catalog, deprecatedIn } from './catalog.ts';

export function entryNames({ channels }: Catalog): string[] {
  return channels.flatMap(({ entries }) => entries.map(({ name }) => name));
}

/**
 * The edges of a catalog that clusters take: each that names its start, and of the ranges the one that either
 * OLM chooses. `installed` are versions that a cluster may have from another channel or an earlier catalog.
 */
function edgesIn(catalog: Catalog, installed: Installed[]): Edge[] {
  const deprecated = deprecatedIn(catalog, 'olm.bundle');
  return catalog.channels.flatMap(({ entries }) => {
    // Skipping a version is how a catalog withdraws it.
    const skipped = skippedIn(entries);
    const named = entries.flatMap((entry) => (skipped.has(entry.name) ? [] : namedEdges(entry)));
    const offers = [offersOlmV0(entries, installed), offersOlmV1(entries, installed, deprecated)];
    return [...named, ...offers.flatMap((each) => [...each.values()])];
  });
}

/**
 * The edges of one package's catalogs. A rendered catalog is what clusters get, so its template adds only the
 * versions that are still to be rendered, unless the template is what has changed.
 */
export function edgesOf(catalogs: Catalog[], installed: Installed[]): Edge[] {
  const rendered = catalogs.filter(({ form }) => form === 'catalog');
  const published = new Set(rendered.flatMap(entryNames));
  const releases = new Set(rendered.flatMap((catalog) => catalog.releases));
  return catalogs.flatMap((catalog) => {
    const isRendered = catalog.form !== 'catalog' && catalog.releases.every((release) => releases.has(release));
    const edges = edgesIn(catalog, installed);
    return isRendered && !catalog.field.document.source.changed ? edges.filter(({ to }) => !published.has(to)) : edges;
  });
}
