import { groupBy } from '../../core/collections.ts';
import type { Located } from '../../core/convention.ts';
import { splitCsvName } from '../../platform/inventory/bundle-facts.ts';
import { deprecatedIn } from '../../platform/inventory/catalog.ts';
import { ascending, type Installed, isNumbered } from '../../platform/olm/channel.ts';
import { formatSemver } from '../../platform/olm/semver.ts';
import type { JudgedCatalog, JudgedChannel, Misplaced, StepFailures } from '../analysis.ts';
import { isExcerpt } from '../model/catalog/refusals.ts';
import { nameSite, packageRef } from '../sites.ts';
import type { CatalogChannel, CatalogStep, CatalogVerdict, CatalogVersion } from '../verdict.ts';
import { summariseCatalog } from './catalog-headline.ts';

interface Context {
  uninstallable: Map<string, Misplaced>;
  failures: StepFailures;
  deprecatedBundles: Set<string>;
  deprecatedChannels: Set<string>;
}

/** The entries, and the versions outside the channel that it has a step from or has abandoned. Oldest first. */
function versionsOf({ entries, offers, abandoned }: JudgedChannel): Installed[] {
  const listed = new Map<string, Installed>(entries.map((entry) => [entry.name, entry]));
  const outside = [...offers.keys(), ...abandoned].filter((name) => !listed.has(name));
  const all = [...outside.map((name) => ({ name, version: splitCsvName(name).version })), ...listed.values()];
  return [...all.filter((each) => !isNumbered(each)), ...ascending(all)].filter(
    ({ name }, at, sorted) => name !== sorted[at - 1]?.name,
  );
}

function channelOf(
  channel: JudgedChannel,
  { uninstallable, failures, deprecatedBundles, deprecatedChannels }: Context,
): CatalogChannel {
  const { name, head, entries, offers, offersOlmV1, stranded, abandoned } = channel;
  const listed = new Set(entries.map((entry) => entry.name));
  const versions = versionsOf(channel);
  const steps = versions.flatMap((version): CatalogStep[] => {
    const edge = offers.get(version.name);
    const back =
      version.name === head?.name
        ? 'The range of that older entry holds the head, so the cluster goes back.'
        : undefined;
    const failure = edge && (back ?? uninstallable.get(edge.to)?.reason ?? failures.get(edge.to)?.get(edge.from));
    return edge ? [{ ...edge, ...(failure && { failure }) }] : [];
  });
  return {
    name,
    head: head?.name ?? null,
    steps,
    stranded: [...abandoned, ...stranded.map((entry) => entry.name)],
    versions: versions.map(({ name, version }): CatalogVersion => {
      const nextOlmV1 = offersOlmV1.get(name)?.to;
      const reason = listed.has(name) ? uninstallable.get(name)?.reason : undefined;
      return {
        name,
        version: version ? formatSemver(version) : null,
        listed: listed.has(name),
        ...(deprecatedBundles.has(name) && { deprecated: true }),
        ...(reason && { uninstallable: reason }),
        ...(head && nextOlmV1 && nextOlmV1 !== offers.get(name)?.to && { nextOlmV1 }),
      };
    }),
    ...(deprecatedChannels.has(name) && { deprecated: true }),
  };
}

function verdictOn(catalog: JudgedCatalog, release: string | null, failures: StepFailures): Located<CatalogVerdict> {
  const misplaced = catalog.misplaced.filter((each) => each.release === release);
  const context = {
    failures,
    uninstallable: new Map(
      misplaced.flatMap((each) => (each.type === 'uninstallable' ? [[each.entry.name, each]] : [])),
    ),
    deprecatedBundles: deprecatedIn(catalog, 'olm.bundle'),
    deprecatedChannels: deprecatedIn(catalog, 'olm.channel'),
  };
  const isUndecided = isExcerpt(catalog) || catalog.unexpanded;
  const answer = {
    package: catalog.packageName,
    release,
    form: catalog.form,
    accepted: catalog.refusals.length > 0 ? false : isUndecided ? null : true,
    defaultChannel: catalog.defaultChannel || null,
    channels: catalog.channels.map((channel) => channelOf(channel, context)),
  };
  return {
    type: 'catalog',
    at: nameSite(catalog.field).at,
    object: packageRef(catalog.packageName),
    clause: 'version-detection#catalog',
    ...summariseCatalog(answer, catalog, misplaced),
    ...answer,
  };
}

function versionNames({ channels }: Located<CatalogVerdict>): string[] {
  return channels.flatMap(({ versions }) => versions.flatMap(({ name, listed }) => (listed ? name : [])));
}

/** One for each package and release. Beside a rendered catalog, a template has one only for a new fault or version. */
export function catalogVerdicts(catalogs: JudgedCatalog[], failures: StepFailures): Located<CatalogVerdict>[] {
  const all = catalogs.flatMap((catalog) =>
    (catalog.releases.length > 0 ? catalog.releases : [null]).map((release) => verdictOn(catalog, release, failures)),
  );
  const rendered = all.filter(({ form }) => form === 'catalog');
  const renderedOf = groupBy(rendered, (verdict) => verdict.package);
  return all.filter((verdict) => {
    if (verdict.form === 'catalog') return true;
    const twins =
      renderedOf.get(verdict.package)?.filter(({ release }) => (verdict.release ?? release) === release) ?? [];
    const published = new Set(twins.flatMap(versionNames));
    const hasNewFault = verdict.tone !== 'good' && twins.every(({ tone }) => tone !== verdict.tone);
    return twins.length === 0 || hasNewFault || versionNames(verdict).some((name) => !published.has(name));
  });
}
