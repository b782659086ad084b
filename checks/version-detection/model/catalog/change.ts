// What a change to a catalog takes from the clusters that use the earlier one.
import { groupBy } from '../../../core/collections.ts';
import type { Source } from '../../../core/source.ts';
import { type Catalog, type Channel, deprecatedIn } from '../../../platform/inventory/catalog.ts';
import type { Catalogs } from '../../../platform/inventory/catalogs.ts';
import { type Entry, headsOf, offersOlmV0, reachingHead } from '../../../platform/olm/channel.ts';
import type { Site } from '../../bundle.ts';
import type { JudgedChannel, Loss } from '../../catalog.ts';
import { nameSite } from '../../sites.ts';

const fileOf = ({ field }: Pick<Catalog, 'field'>): string => field.document.source.name;

/** The catalog at the same path, else that for the same release, else the package's only one. */
function successorFinder(current: Catalog[]): (old: Catalog) => Catalog | undefined {
  const kindOf = ({ form }: Catalog): string => (form === 'catalog' ? form : 'template');
  const byFile = groupBy(current, fileOf);
  const byRelease = groupBy(current, (each) => `${kindOf(each)} ${each.releases}`);
  const only = (some: Catalog[] = []): Catalog | undefined => (some.length === 1 ? some[0] : undefined);
  const isUndecided = (old: Catalog): boolean => old.releases.length === 0 || current[0]?.releases.length === 0;
  return (old) =>
    only(byFile.get(fileOf(old))) ??
    only(byRelease.get(`${kindOf(old)} ${old.releases}`)) ??
    (isUndecided(old) ? only(current) : undefined);
}

function packageLoss(old: Catalog, site: Site): Loss {
  const wasDeprecated = deprecatedIn(old, 'olm.package').size > 0;
  return { type: 'package', site, subject: old.packageName, versions: [], wasDeprecated, file: fileOf(old) };
}

export interface CatalogPast {
  /** Oldest first. */
  earlier: Map<Catalog, Catalog[]>;
  /** The packages and releases that have lost their catalog, each under the catalog that is nearest to it. */
  removed: Map<Catalog, Loss[]>;
}

export function pairCatalogs(current: Catalog[], previous: Catalog[]): CatalogPast {
  const packages = groupBy(current, ({ packageName }) => packageName);
  const byFile = groupBy(current, fileOf);
  const finders = new Map([...packages].map(([name, catalogs]) => [name, successorFinder(catalogs)]));
  const bySuccessor = groupBy(previous, (old) => finders.get(old.packageName)?.(old));
  const removed = new Map<Catalog, Loss[]>();
  for (const old of bySuccessor.get(undefined)?.filter((each) => each.packages.length > 0) ?? []) {
    const { packageName, form, releases } = old;
    const kept = packages.get(packageName);
    const nearest = (kept ?? byFile.get(fileOf(old)) ?? current)[0];
    const [release] = form === 'catalog' ? releases : [];
    const isStillRendered = kept?.some((each) => each.form === 'catalog' && each.releases.includes(release ?? ''));
    if (!nearest || (kept && (!release || isStillRendered))) continue;
    const whole = packageLoss(old, nameSite(nearest.field));
    const loss: Loss = kept && release ? { ...whole, type: 'release', subject: release } : whole;
    removed.set(nearest, [...(removed.get(nearest) ?? []).filter(({ subject }) => subject !== loss.subject), loss]);
  }
  return { earlier: new Map(current.map((catalog) => [catalog, bySuccessor.get(catalog) ?? []])), removed };
}

/**
 * The packages of the previous inputs, when no catalog is left to report them on. Each stands on the first line
 * of what is left of its file, or else of the first input.
 */
export function findDeletedPackages({ current, previous }: Catalogs, sources: Source[]): Loss[] {
  if (current.length > 0) return [];
  const given = sources.filter(({ role, background }) => !role && !background);
  const deleted = previous.filter(
    (old) => old.isWhole && old.packageName !== '' && old.field.document.source.role === 'previous',
  );
  const newest = new Map(deleted.map((old) => [old.packageName, old]));
  return Array.from(newest.values(), (old) => {
    const source = given.find(({ name }) => name === fileOf(old)) ?? given[0];
    return packageLoss(old, source ? { at: source.firstLineFrom(0) } : nameSite(old.field));
  });
}

/** The newest earlier form of each channel. An old tree may hold only the files that changed. */
export function earlierChannels(earlier: Catalog[]): Map<string, Channel> {
  return new Map(earlier.flatMap(({ channels }) => channels.map((channel) => [channel.name, channel])));
}

/** The versions that the earlier channel led to its head, and that this one no longer lists. */
export function droppedEntries(old: Channel | undefined, { entries }: Channel): Entry[] {
  const [head] = headsOf(old?.entries ?? []);
  if (!old || !head) return [];
  const reaching = reachingHead(head.name, offersOlmV0(old.entries));
  const kept = new Set(entries.map(({ name }) => name));
  return old.entries.filter(({ name }) => reaching.has(name) && !kept.has(name));
}

export function findLosses(catalog: Catalog, channels: JudgedChannel[], earlier: Catalog[]): Loss[] {
  const deprecated = (schema: string): Set<string> => new Set(earlier.flatMap((old) => [...deprecatedIn(old, schema)]));
  const [oldChannels, oldBundles] = [deprecated('olm.channel'), deprecated('olm.bundle')];
  const wasDeprecated = (channel: string): boolean => deprecated('olm.package').size > 0 || oldChannels.has(channel);
  const kept = new Set(channels.map(({ name }) => name));
  const removed =
    catalog.isWhole && !catalog.unexpanded
      ? [...earlierChannels(earlier).keys()].filter((name) => !kept.has(name))
      : [];
  return [
    ...removed.map((name): Loss => {
      return {
        type: 'channel',
        site: nameSite(catalog.field),
        subject: name,
        versions: [],
        wasDeprecated: wasDeprecated(name),
      };
    }),
    ...channels
      .filter(({ abandoned }) => abandoned.length > 0)
      .map(
        ({ name, field, abandoned }): Loss => ({
          type: 'versions',
          site: nameSite(field),
          subject: name,
          versions: abandoned,
          wasDeprecated: wasDeprecated(name) || abandoned.every((version) => oldBundles.has(version)),
        }),
      ),
  ];
}
