// Works out what a template will render to. opm pulls each bundle's image for that; here the other inputs stand in.
import { groupBy } from '../../core/collections.ts';
import { ascending, type Installed } from '../olm/channel.ts';
import { compareSemver, formatSemver, parseSemver } from '../olm/semver.ts';
import type { CatalogEntry } from './bundle-facts.ts';
import { type Catalog, type ListedBundle, readEntry } from './catalog.ts';
import { type Field, fieldOf, itemsOf, textIn } from './catalog-fields.ts';
import { releaseInPath } from './catalog-files.ts';
import type { ReleaseConfig } from './catalog-pipeline.ts';
import { ARCHETYPES, expandSemver, type SemverBundle } from './catalog-semver.ts';

export interface KnownBundle extends Installed {
  packageName: string;
}

/** A bundle whose `release-config.yaml` asks the pipeline to add it to a template. */
export interface Addition {
  bundle: Installed;
  config: ReleaseConfig;
}

/** Finds an image's bundle in a rendered catalog, or else by the version in its tag. */
export function imageResolver(rendered: Catalog[], bundles: CatalogEntry[]): (image: string) => KnownBundle {
  const listed = rendered.flatMap(({ packageName, bundles }) => bundles.map((each) => ({ ...each, packageName })));
  const byImage = new Map(listed.map((each) => [each.image, each]));
  const given = bundles.map((each) => ({ ...each, packageName: each.packageName ?? each.stem }));
  const byVersion = new Map(
    ascending<KnownBundle>([...listed, ...given]).map((each) => [
      `${each.packageName} ${formatSemver(each.version)}`,
      each,
    ]),
  );
  return (image) => {
    const [repository = '', tag = ''] = image.replace(/@.*/, '').replace(/^.*\//, '').split(':');
    const packageName = repository.replace(/-bundle$/, '');
    const version = parseSemver(tag.replace(/^v/, ''));
    const name = version ? `${packageName}.v${formatSemver(version)}` : '';
    const known = byImage.get(image) ?? (version && byVersion.get(`${packageName} ${formatSemver(version)}`));
    return known ?? { packageName, name, version };
  };
}

/** A `release-config.yaml` stays beside its bundle. One that is older than its channel was taken out on purpose. */
function isPending({ name, version }: Installed, channel: Installed[]): boolean {
  const isOlder = (other: Installed): boolean =>
    Boolean(version && other.version && compareSemver(version, other.version) <= 0);
  return !channel.some((other) => other.name === name || isOlder(other));
}

export function amendBasic(template: Catalog, additions: Addition[]): Catalog {
  const channels = template.channels.map((channel) => ({ ...channel, entries: [...channel.entries] }));
  const byName = new Map(channels.map((channel) => [channel.name, channel]));
  const listed = new Set(channels.flatMap(({ entries }) => entries.map(({ name }) => name)));
  const added: ListedBundle[] = [];
  for (const { bundle, config } of additions.filter(({ bundle }) => !listed.has(bundle.name))) {
    const { field } = config;
    if (!config.channels.every((name) => isPending(bundle, byName.get(name)?.entries ?? []))) continue;
    for (const name of new Set(config.channels)) {
      const channel = byName.get(name) ?? { name, field, entries: [] };
      if (!byName.has(name)) channels.push(channel);
      byName.set(name, channel);
      channel.entries.push({ ...readEntry(field, bundle.name), version: bundle.version });
    }
    if (config.channels.length > 0) added.push({ name: bundle.name, version: bundle.version, image: '', field });
  }
  return { ...template, channels, bundles: [...template.bundles, ...added] };
}

export function readSemverTemplate(
  field: Field,
  resolve: (image: string) => KnownBundle,
  additions: Addition[],
): Catalog {
  const listed = ARCHETYPES.flatMap((archetype) =>
    itemsOf(fieldOf(field, archetype), 'bundles').map((item) => {
      const image = textIn(item, 'image');
      return { ...resolve(image), image, archetype, field: fieldOf(item, 'image') };
    }),
  );
  const byArchetype = groupBy(listed, ({ archetype }) => archetype);
  const names = new Set(listed.map(({ name }) => name));
  const added = additions.flatMap(({ bundle, config }) =>
    config.channels
      .map((channel): SemverBundle => ({ ...bundle, archetype: channel.toLowerCase(), field: config.field }))
      .filter(({ name, archetype }) => !names.has(name) && isPending(bundle, byArchetype.get(archetype) ?? [])),
  );
  return {
    ...expandSemver(field, [...listed, ...added]),
    packageName: listed[0]?.packageName ?? '',
    form: 'semver-template',
    releases: releaseInPath(field.document.source.name),
    field,
    packages: [],
    bundles: listed,
    deprecations: [],
    isWhole: true,
  };
}
