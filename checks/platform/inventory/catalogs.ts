// The file-based catalogs among the inputs, with templates as the pipeline will render them.
import { groupBy, memoised } from '../../core/collections.ts';
import { type Source, treeKey } from '../../core/source.ts';
import type { Passage, Workspace } from '../../core/workspace.ts';
import { isIndexIgnore } from '../../input/file-kinds.ts';
import { ascending } from '../olm/channel.ts';
import type { Semver } from '../olm/semver.ts';
import { type CatalogEntry, catalogEntryOf, splitCsvName } from './bundle-facts.ts';
import type { Bundle } from './bundles.ts';
import type { Catalog } from './catalog.ts';
import { rootField, schemaOf } from './catalog-fields.ts';
import { catalogsIn, releaseInPath } from './catalog-files.ts';
import { indexIgnoreMatcher } from './catalog-ignores.ts';
import { ciConfigAbove, type PipelineFiles, readPipelineFiles, releaseConfigsOf } from './catalog-pipeline.ts';
import { type Addition, amendBasic, imageResolver, readSemverTemplate } from './catalog-templates.ts';

export interface Catalogs {
  current: Catalog[];
  /** Those of the `previous` and `live` inputs, oldest revision first. An old tree may lack files that did not change. */
  previous: Catalog[];
  pipeline: PipelineFiles;
  /** Whether an `.indexignore` keeps a file from opm. */
  isIgnored(source: Source): boolean;
}

const isRendered = ({ form }: Catalog): boolean => form === 'catalog';

/** Gives each entry the version of its own `olm.bundle`, or else that of a namesake, or else the one in its name. */
function withVersions(catalog: Catalog, known: Map<string, Semver | undefined>): Catalog {
  const own = new Map(catalog.bundles.map(({ name, version }) => [name, version]));
  const versionOf = (name: string): Semver | undefined =>
    own.get(name) ?? known.get(name) ?? splitCsvName(name).version;
  const channels = catalog.channels.map((channel) => ({
    ...channel,
    entries: channel.entries.map((entry) => ({ ...entry, version: versionOf(entry.name) })),
  }));
  return { ...catalog, channels };
}

function withMapping(template: Catalog, pipeline: PipelineFiles): Catalog {
  const { name, folder } = template.field.document.source;
  const mapping = ciConfigAbove(folder, pipeline)?.catalogsOf;
  if (!mapping?.size) return template;
  const catalogs = mapping.get(name);
  return { ...template, releases: catalogs?.flatMap((each) => releaseInPath(`${each}/`)) ?? [], isUnused: !catalogs };
}

interface Surroundings {
  bundles: CatalogEntry[];
  /** The rendered catalogs of the current tree, which also explain the images of an old template. */
  rendered: Catalog[];
  pipeline: PipelineFiles;
  additions: Map<string, Addition[]>;
  isIgnored: Catalogs['isIgnored'];
}

function readTree(passages: Passage[], { bundles, rendered, pipeline, additions, isIgnored }: Surroundings): Catalog[] {
  const documents = passages.flatMap((passage) => passage.documents.map(rootField)).filter(schemaOf);
  if (documents.length === 0) return [];
  const written = catalogsIn(documents, isIgnored);
  const allRendered = [...rendered, ...written.filter(isRendered)];
  const resolve = imageResolver(allRendered, bundles);
  const known = new Map(
    [...bundles, ...allRendered.flatMap((each) => each.bundles)].map((each) => [each.name, each.version]),
  );
  const additionsTo = ({ field }: Pick<Catalog, 'field'>): Addition[] =>
    additions.get(field.document.source.name) ?? [];
  const catalogs = written.map((catalog) => withVersions(catalog, known));
  const basic = catalogs
    .filter((catalog) => !isRendered(catalog))
    .map((template) => {
      const named = template.bundles.map((each) => ({ ...each, name: each.name || resolve(each.image).name }));
      return amendBasic({ ...template, bundles: named }, additionsTo(template));
    });
  const semver = documents
    .filter((field) => schemaOf(field) === 'olm.semver')
    .map((field) => readSemverTemplate(field, resolve, additionsTo({ field })));
  return [...[...basic, ...semver].map((template) => withMapping(template, pipeline)), ...catalogs.filter(isRendered)];
}

/** Templates come first: they are what the author edits. */
export function gatherCatalogs({ passages, contextPassages, sources }: Workspace, bundles: Bundle[]): Catalogs {
  const pipeline = readPipelineFiles(passages);
  const entries = bundles.map((bundle) => ({ ...catalogEntryOf(bundle), configs: releaseConfigsOf(bundle, pipeline) }));
  const requested = ascending(entries).flatMap(({ name, version, configs }) =>
    configs.map((config) => ({ bundle: { name, version }, config })),
  );
  const additions = groupBy(requested, ({ config }) => config.templatePath);
  const ignoreFiles = groupBy(
    sources.filter(({ name }) => isIndexIgnore(name)),
    treeKey,
  );
  const ownIgnoreFiles = sources.filter((source) => !source.role && isIndexIgnore(source.name));
  const matcherOf = memoised((tree: string) => indexIgnoreMatcher(ignoreFiles.get(tree) ?? ownIgnoreFiles));
  const isIgnored = (source: Source): boolean => matcherOf(treeKey(source))(source);
  const current = readTree(passages, { bundles: entries, rendered: [], pipeline, additions, isIgnored });
  const old = { bundles: entries, rendered: current.filter(isRendered), pipeline, additions: new Map(), isIgnored };
  const trees = groupBy(contextPassages, ({ source }) => treeKey(source));
  return { current, previous: [...trees.values()].flatMap((tree) => readTree(tree, old)), pipeline, isIgnored };
}
