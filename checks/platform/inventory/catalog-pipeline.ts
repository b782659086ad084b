// The files that tell the pipeline of the community and certified catalogs how to publish a bundle.
import { valueAt } from '../../core/json.ts';
import type { Passage } from '../../core/workspace.ts';
import type { Bundle } from './bundles.ts';
import { type Field, fieldOf, itemsOf, rootField, textIn } from './catalog-fields.ts';

/** An operator's `ci.yaml`. */
export interface CiConfig {
  field: Field;
  /** How the edges are made when there is no file-based catalog. */
  updateGraph?: 'replaces' | 'semver';
  /** For each template's path, the names of the catalogs that are rendered from it. */
  catalogsOf: Map<string, string[]>;
}

/** One item of `catalog_templates` in a bundle's `release-config.yaml`. */
export interface ReleaseConfig {
  field: Field;
  templatePath: string;
  channels: string[];
}

export interface PipelineFiles {
  /** By folder, as is `releaseConfigs`. */
  ciConfigs: Map<string, CiConfig>;
  releaseConfigs: Map<string, ReleaseConfig[]>;
}

const UPDATE_GRAPHS = new Map<string, CiConfig['updateGraph']>([
  ['replaces-mode', 'replaces'],
  ['semver-mode', 'semver'],
  ['semver-skippatch-mode', 'semver'],
  ['semver-skippatch', 'semver'],
]);

const parentOf = (folder: string): string => folder.replace(/[^/]*\/$/, '');
const textsIn = (parent: Field, name: string): string[] => itemsOf(parent, name).map(({ value }) => String(value));

function templatePathIn(operatorFolder: string, item: Field): string {
  return `${operatorFolder}catalog-templates/${textIn(item, 'template_name')}`;
}

function readCiConfig(field: Field, folder: string): CiConfig {
  const mapping = itemsOf(fieldOf(field, 'fbc'), 'catalog_mapping');
  return {
    field,
    updateGraph: UPDATE_GRAPHS.get(textIn(field, 'updateGraph')),
    catalogsOf: new Map(mapping.map((item) => [templatePathIn(folder, item), textsIn(item, 'catalog_names')])),
  };
}

export function readPipelineFiles(passages: Passage[]): PipelineFiles {
  const files: PipelineFiles = { ciConfigs: new Map(), releaseConfigs: new Map() };
  for (const document of passages.flatMap(({ documents }) => documents)) {
    const field = rootField(document);
    const { folder } = document.source;
    const has = (key: string): boolean => valueAt(document.value, key) !== undefined;
    if (has('updateGraph') || has('fbc')) files.ciConfigs.set(folder, readCiConfig(field, folder));
    if (!has('catalog_templates')) continue;
    const configs = itemsOf(field, 'catalog_templates').map((item) => ({
      field: item,
      templatePath: templatePathIn(parentOf(folder), item),
      channels: textsIn(item, 'channels'),
    }));
    files.releaseConfigs.set(folder, configs);
  }
  return files;
}

const folderOf = ({ csv }: Bundle): string => csv.source.folder.replace(/(?<=^|\/)manifests\/$/, '');

export function releaseConfigsOf(bundle: Bundle, { releaseConfigs }: PipelineFiles): ReleaseConfig[] {
  return bundle.csv.source.role ? [] : (releaseConfigs.get(folderOf(bundle)) ?? []);
}

/** The `ci.yaml` one folder above a bundle or a template. */
export function ciConfigAbove(folder: string, { ciConfigs }: PipelineFiles): CiConfig | undefined {
  return ciConfigs.get(parentOf(folder));
}

export function ciConfigOf(bundle: Bundle, files: PipelineFiles): CiConfig | undefined {
  return ciConfigAbove(folderOf(bundle), files);
}
