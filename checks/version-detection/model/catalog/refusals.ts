// What opm refuses in a package: ConvertToModel and Model.Validate of operator-registry, and its templates' readers.
import { groupBy } from '../../../core/collections.ts';
import { isObject } from '../../../core/json.ts';
import { type Catalog, type Channel, type ListedBundle, propertiesOf } from '../../../platform/inventory/catalog.ts';
import { type Field, fieldOf, itemsOf, textIn } from '../../../platform/inventory/catalog-fields.ts';
import { ARCHETYPES, generatedKinds } from '../../../platform/inventory/catalog-semver.ts';
import { headsOf, replacesChain, skippedIn } from '../../../platform/olm/channel.ts';
import { sdkOpinion } from '../../../platform/olm/min-kube.ts';
import { LONGEST_RANGE, parseRange } from '../../../platform/olm/semver.ts';
import type { Refusal } from '../../catalog.ts';
import { nameSite, siteOf, writtenText } from '../../sites.ts';

const DNS_LABEL = /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/;
const TEMPLATE_FIELDS = [
  'schema',
  'generatemajorchannels',
  'generateminorchannels',
  'defaultchanneltypepreference',
  ...ARCHETYPES,
];

function refusal(code: Refusal['code'], field: Field, subject: string, names: string[] = []): Refusal {
  return { code, site: nameSite(field), subject, names };
}

/** All but the first of each key. */
function repeats<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...groupBy(items, keyOf)].flatMap(([key, same]) => (key === '' ? [] : same.slice(1)));
}

/** An unquoted `name: 4.10` is a number, which Go does not decode into a string. */
function* notStrings(parent: Field, ...names: string[]): Generator<Refusal> {
  for (const field of names.map((name) => fieldOf(parent, name))) {
    if (field.value == null || typeof field.value === 'string') continue;
    yield refusal('not-a-string', field, writtenText(field.document, field.path));
  }
}

function* ofPackage({ packages, packageName, defaultChannel, channels, field, isWhole }: Catalog): Generator<Refusal> {
  const [first, ...others] = packages;
  if (!first) {
    if (isWhole) yield refusal('unknown-package', fieldOf(field, 'package'), packageName);
    return;
  }
  const names = channels.map(({ name }) => name);
  yield* notStrings(first, 'defaultChannel');
  for (const other of others) yield refusal('duplicate-package', other, packageName);
  if (!DNS_LABEL.test(packageName)) yield refusal('invalid-package-name', first, packageName);
  if (defaultChannel === '') yield refusal('no-default-channel', first, packageName, names);
  else if (!names.includes(defaultChannel)) {
    yield refusal('unknown-default-channel', fieldOf(first, 'defaultChannel'), defaultChannel, names);
  }
}

function* ofGraph({ name, field, entries }: Channel): Generator<Refusal> {
  const heads = headsOf(entries);
  const start = heads[0] ?? entries.at(-1);
  if (!start) return;
  const namesOf = (some: typeof entries): string[] => some.map((entry) => entry.name);
  const { chain, circle } = replacesChain(start, entries);
  const closing = circle.at(-1);
  if (heads.length > 1) yield refusal('several-heads', heads.at(-1)?.field ?? field, name, namesOf(heads));
  else if (closing) yield refusal('circle', fieldOf(closing.field, 'replaces'), name, namesOf(circle));
  else if (heads.length === 0) yield refusal('no-head', field, name);
  else {
    // opm follows `replaces` from the head, and stops at the first entry that is skipped.
    const skipped = skippedIn(entries);
    const end = chain.findIndex((entry) => skipped.has(entry.name));
    const reached = new Set(end < 0 ? chain : chain.slice(0, end));
    const stranded = entries.filter((entry) => !reached.has(entry) && !skipped.has(entry.name));
    if (stranded[0]) yield refusal('off-chain', stranded[0].field, name, namesOf(stranded));
  }
}

function* ofChannel(channel: Channel): Generator<Refusal> {
  const { name, field, entries } = channel;
  yield* notStrings(field, 'name');
  if (name === '') yield refusal('unnamed', field, 'olm.channel');
  if (entries.length === 0) yield refusal('empty-channel', field, name);
  const unnamed = entries.filter((entry) => entry.name === '');
  const repeated = repeats(entries, (entry) => entry.name);
  for (const entry of unnamed) yield refusal('unnamed', entry.field, 'entries');
  for (const entry of repeated) yield refusal('duplicate-entry', entry.field, name, [entry.name]);
  for (const { field, skips, skipRange } of entries) {
    const list = fieldOf(field, 'skips');
    if (skips.includes('') || !Array.isArray(list.value ?? [])) yield refusal('invalid-skips', list, name);
    if (skipRange && skipRange.length <= LONGEST_RANGE && parseRange(skipRange).length === 0) {
      yield refusal('invalid-skip-range', fieldOf(field, 'skipRange'), skipRange);
    }
  }
  if (unnamed.length + repeated.length === 0) yield* ofGraph(channel);
}

function* ofRenderedBundle({ name, image, field }: ListedBundle, packageName: string): Generator<Refusal> {
  const [property, second] = propertiesOf(field, 'olm.package');
  if (name === '') yield refusal('unnamed', field, 'olm.bundle');
  if (image === '' && propertiesOf(field, 'olm.bundle.object').length === 0) yield refusal('no-image', field, name);
  if (!property || second || textIn(property, 'packageName') !== packageName) {
    yield refusal('package-property', second ?? (property ? fieldOf(property, 'packageName') : field), name, [
      packageName,
    ]);
  } else if (sdkOpinion(textIn(property, 'version')) !== 'ok') {
    yield refusal('invalid-version', fieldOf(property, 'version'), name, [textIn(property, 'version')]);
  }
}

/** Build metadata and a `release` tell two bundles of one version apart. */
function versionKey({ field }: ListedBundle): string {
  const [property] = propertiesOf(field, 'olm.package');
  return property ? [textIn(property, 'version'), textIn(property, 'release')].filter(Boolean).join('-') : '';
}

function* ofBundles({ bundles, packageName, form }: Catalog): Generator<Refusal> {
  if (form === 'basic-template') {
    const isRendered = ({ field }: ListedBundle): boolean =>
      textIn(field, 'package') !== '' || itemsOf(field, 'properties').length > 0;
    for (const { field, name } of bundles.filter(isRendered)) yield refusal('rendered-bundle-in-template', field, name);
    for (const { field, image } of repeats(bundles, (each) => each.image))
      yield refusal('duplicate-bundle', field, image);
    return;
  }
  const repeated = new Set(repeats(bundles, ({ name }) => name));
  for (const bundle of bundles) yield* ofRenderedBundle(bundle, packageName);
  for (const { field, name } of repeated) yield refusal('duplicate-bundle', field, name);
  for (const bundle of repeats(
    bundles.filter((each) => !repeated.has(each)),
    versionKey,
  )) {
    yield refusal('duplicate-version', bundle.field, bundle.name, [versionKey(bundle)]);
  }
}

/** The names behind a template's images are partly guessed, so only a difference in number proves a fault there. */
function* ofListing({ channels, bundles, form }: Catalog): Generator<Refusal> {
  const entries = new Map(channels.flatMap((each) => each.entries).map((entry) => [entry.name, entry]));
  entries.delete('');
  const names = new Set(bundles.map(({ name }) => name));
  const missing = [...entries.values()].filter(({ name }) => !names.has(name));
  const unlisted = bundles.filter(({ name }) => !entries.has(name));
  if (form === 'catalog') {
    for (const { field, name } of missing) yield refusal('missing-bundle', field, name, [name]);
    for (const { field, name } of unlisted) if (name !== '') yield refusal('unlisted-bundle', field, name, [name]);
    return;
  }
  const surplus = new Set(bundles.map(({ image, name }) => image || name)).size - entries.size;
  const [lastMissing, lastUnlisted] = [missing.at(-1), unlisted.at(-1)];
  if (surplus < 0 && lastMissing) {
    yield refusal('missing-bundle', lastMissing.field, lastMissing.name, missing.map(({ name }) => name).reverse());
  } else if (surplus > 0 && lastUnlisted) {
    const images = unlisted.map(({ name, image }) => name || image).reverse();
    yield refusal('unlisted-bundle', lastUnlisted.field, images[0] ?? '', images);
  }
}

function* ofDeprecations({
  deprecations: [first, ...others],
  channels,
  packageName,
  isWhole,
}: Catalog): Generator<Refusal> {
  const known = new Map([
    ['olm.package', new Set([''])],
    ['olm.channel', new Set(channels.map(({ name }) => name))],
    ['olm.bundle', new Set(channels.flatMap(({ entries }) => entries.map(({ name }) => name)))],
  ]);
  const entries = first ? itemsOf(first, 'entries') : [];
  const target = (entry: Field): string[] => ['schema', 'name'].map((key) => textIn(fieldOf(entry, 'reference'), key));
  for (const other of [...others, ...repeats(entries, (entry) => target(entry).join(' '))]) {
    yield refusal('duplicate-deprecations', other, packageName);
  }
  for (const entry of entries) {
    const [schema = '', name = ''] = target(entry);
    if (isWhole && !known.get(schema)?.has(name))
      yield refusal('deprecates-unknown', fieldOf(entry, 'reference'), name, [schema]);
    else if (textIn(entry, 'message') === '') yield refusal('deprecation-without-message', entry, name || packageName);
  }
}

function* ofSemverTemplate({ field, bundles }: Catalog): Generator<Refusal> {
  for (const key of Object.keys(isObject(field.value) ? field.value : {})) {
    if (TEMPLATE_FIELDS.includes(key.toLowerCase())) continue;
    const site = { ...siteOf(field.document, [key]), at: field.document.keySpan([key]) };
    yield { code: 'unknown-template-field', site, subject: key, names: [] };
  }
  const preference = textIn(field, 'defaultChannelTypePreference');
  if (preference !== '' && !generatedKinds(field).includes(['', 'major', 'minor'].indexOf(preference))) {
    yield refusal('channel-type-preference', fieldOf(field, 'defaultChannelTypePreference'), preference);
  }
  if (bundles.length === 0) yield refusal('empty-template', fieldOf(field, 'schema'), '');
  for (const { field, image } of repeats(bundles, (each) => `${each.field.path[0]} ${each.image}`)) {
    yield refusal('duplicate-bundle', field, image);
  }
}

/** A paste often leaves out every `olm.bundle`, for they are long. That is an excerpt, and no fault. */
export function isExcerpt({ isWhole, bundles, form }: Pick<Catalog, 'isWhole' | 'bundles' | 'form'>): boolean {
  return !isWhole || (form !== 'semver-template' && bundles.length === 0);
}

export function findRefusals(catalog: Catalog): Refusal[] {
  if (catalog.form === 'semver-template') return [...ofSemverTemplate(catalog)];
  const { channels, packages } = catalog;
  return [
    ...ofPackage(catalog),
    ...repeats(channels, ({ name }) => name).map(({ field, name }) => refusal('duplicate-channel', field, name)),
    ...channels.flatMap((channel) => [...ofChannel(channel)]),
    ...ofBundles(catalog),
    ...(isExcerpt(catalog) || packages.length === 0 ? [] : ofListing(catalog)),
    ...ofDeprecations(catalog),
  ];
}
