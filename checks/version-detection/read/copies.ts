// One limit is written in a base, generated into a bundle, and rendered into the catalog of each release.
import { groupBy } from '../../core/collections.ts';
import type { Manifest } from '../../core/workspace.ts';
import { splitCsvName } from '../../platform/inventory/bundle-facts.ts';
import { MIN_KUBE_PATH } from '../../platform/inventory/index.ts';
import type { Bundle, MaxEntry, MaxOpenShift, MinKube } from '../analysis.ts';
import type { ListedLimits } from '../catalog.ts';
import { readMinKube } from './min-kube.ts';

type Written = Pick<MinKube, 'site' | 'rewrite'>;

/** The site of the first copy, with a fix for each of those that are `edited`. */
function joined(edited: Written[], generated: Written[]): Written {
  const [{ site }, ...others] = [...edited, ...generated] as [Written, ...Written[]];
  return {
    site: others.length > 0 ? { ...site, alsoAt: others.map((copy) => copy.site.at) } : site,
    rewrite(value) {
      const edits = edited.map((copy) => copy.rewrite(value));
      return edits.every((each) => each !== undefined) ? edits.flat() : undefined;
    },
  };
}

/** A base's name ends in a stand-in for the version, such as `.v0.0.0` or `.vX.Y.Z`. */
const stemOf = ({ ref }: Manifest): string => splitCsvName(ref.name).stem.replace(/\..*/, '');

/** A base belongs to the bundles of its operator only if they are of one version: older ones are not generated again. */
function basesOf(bundles: Bundle[], bases: Map<Manifest, MinKube>): Map<Bundle, MinKube> {
  const byStem = groupBy(bases, ([base]) => stemOf(base));
  const pairs = [...groupBy(bundles, ({ csv }) => stemOf(csv))].flatMap(([stem, own]) => {
    const copies = byStem.get(stem)?.map(([, minKube]) => minKube) ?? [];
    if (new Set(own.map(({ csv }) => csv.ref.name)).size > 1) return [];
    return own.flatMap((bundle) => {
      const [base, second] = copies.filter(({ text }) => text === bundle.minKube.text);
      return base && !second ? [[bundle, base] as const] : [];
    });
  });
  return new Map(pairs);
}

/** Each `minKubeVersion` once, at the copy that the author edits. Only a bundle is told that it has none. */
export function minKubesOf(
  bundles: Bundle[],
  bases: Manifest[],
  listed: ListedLimits[],
): (MinKube & { bundle?: Bundle })[] {
  const written = listed.flatMap(({ name, minKube }) =>
    minKube && minKube.state !== 'missing' ? [{ name, minKube }] : [],
  );
  const rendered = groupBy(written, ({ name, minKube }) => `${name} ${minKube.text}`);
  const inBases = new Map(bases.map((base) => [base, readMinKube(base, MIN_KUBE_PATH)]));
  const baseOf = basesOf(bundles, inBases);
  const paired = new Set(baseOf.values());
  const ofBases = [...inBases.values()].filter((each) => !paired.has(each) && each.state !== 'missing');
  const ofBundles = bundles.map((bundle) => {
    const { minKube, csv } = bundle;
    const key = `${csv.ref.name} ${minKube.text}`;
    const generated = rendered.get(key)?.map((each) => each.minKube) ?? [];
    rendered.delete(key);
    const base = baseOf.get(bundle);
    return { ...minKube, ...joined(base ? [base, minKube] : [minKube], generated), bundle };
  });
  const ofCatalogs = [...rendered.values()].map((same) => same.map(({ minKube }) => minKube));
  return [
    ...ofBundles,
    ...ofBases,
    ...ofCatalogs.map((copies) => ({ ...(copies[0] as MinKube), ...joined(copies, []) })),
  ];
}

/** Each bundle's `olm.maxOpenShiftVersion` once. */
export function maxesOf(bundles: Bundle[], listed: ListedLimits[]): MaxOpenShift[] {
  const keyOf = (name: string, { entries, lost }: MaxOpenShift): string =>
    JSON.stringify([name, entries.map(({ value }) => value.text), lost.map((each) => each.name)]);
  const rendered = groupBy(listed, ({ name, max }) => keyOf(name, max));
  for (const { csv, max } of bundles) rendered.delete(keyOf(csv.ref.name, max));
  const ofCatalogs = [...rendered.values()].map((same) => {
    const { max } = same[0] as ListedLimits;
    const copiesOf = (at: number): MaxEntry[] => same.flatMap((each) => each.max.entries[at] ?? []);
    return { ...max, entries: max.entries.map((entry, at) => ({ ...entry, ...joined(copiesOf(at), []) })) };
  });
  return [...bundles.map(({ max }) => max), ...ofCatalogs];
}
