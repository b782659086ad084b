import { groupBy } from '../../core/collections.ts';
import type { Problem } from '../../core/convention.ts';
import type { JudgedCatalog } from '../analysis.ts';
import { packageRef } from '../sites.ts';

/** A fault in a template is also in each release's catalog. Problems of one package and `key` become one, at the first. */
export function onceForCopies(
  catalogs: JudgedCatalog[],
  find: (catalog: JudgedCatalog) => { key: string; problem: Problem }[],
): Problem[] {
  const found = catalogs.flatMap((catalog) =>
    find(catalog).map(({ key, problem }) => ({
      key: `${catalog.packageName} ${key}`,
      problem: { ...problem, object: packageRef(catalog.packageName) },
    })),
  );
  return [...groupBy(found, ({ key }) => key).values()].flatMap(([first, ...copies]) =>
    first ? [{ ...first.problem, ...(copies.length > 0 && { alsoAt: copies.map(({ problem }) => problem.at) }) }] : [],
  );
}
