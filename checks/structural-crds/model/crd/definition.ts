import type { JsonObject, Path } from '../../../core/json.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import type { Schema } from './schema.ts';

export const PRESERVE_FLAG = ['spec', 'preserveUnknownFields'];
export const COLUMN_PATH_KEY = { v1: 'jsonPath', v1beta1: 'JSONPath' };

// A CRD as the server holds it after decoding and defaulting. Each `path` is in the author's file.

export interface SchemaTree {
  root: Schema;
  /** Every node, parents first. */
  nodes: Schema[];
}

export interface Scale {
  specReplicasPath: string;
  statusReplicasPath: string;
  labelSelectorPath: string | null;
}

export interface Column {
  name: string;
  type: string;
  format: string;
  description: string;
  priority: number;
  jsonPath: string;
}

/** What a version can set for itself, and v1beta1 also for all versions at once. */
export interface Settings {
  path: Path;
  /** Present when `schema` or `validation` is, even with no `openAPIV3Schema` in it. */
  schema: { tree: SchemaTree | undefined } | undefined;
  subresources: { status: boolean; scale: Scale | undefined } | undefined;
  additionalPrinterColumns: Column[] | undefined;
  selectableFields: string[] | undefined;
}

export interface Version extends Settings {
  name: string;
  namePath: Path;
  served: boolean;
  storage: boolean;
  deprecated: boolean;
  deprecationWarning: string | undefined;
}

export interface Names {
  plural: string;
  singular: string;
  kind: string;
  listKind: string;
  shortNames: readonly string[];
  categories: readonly string[];
}

export interface ClientConfig {
  url: string | undefined;
  service: { name: string; namespace: string; path: string; port: number } | undefined;
}

export interface Conversion {
  strategy: string;
  clientConfig: ClientConfig | undefined;
  clientConfigPath: Path;
  reviewVersions: readonly string[];
  reviewVersionsPath: Path;
}

/** The version of `apiextensions.k8s.io` that a CRD is sent to, and the server that answers. */
export interface Endpoint {
  api: 'v1' | 'v1beta1';
  server: ServerProfile;
}

export interface Definition extends Endpoint {
  metadata: JsonObject;
  group: string;
  scope: string;
  names: Names;
  /** v1beta1's `spec.version`; otherwise the first version's name. */
  version: string;
  versions: Version[];
  /** v1beta1's settings for all versions. In v1 they are all absent. */
  common: Settings;
  preserveUnknownFields: boolean;
  conversion: Conversion;
}

export function schemaOf(definition: Definition, version: Version): SchemaTree | undefined {
  return (version.schema ?? definition.common.schema)?.tree;
}

export function treesOf({ common, versions }: Definition): SchemaTree[] {
  return [common, ...versions].flatMap((settings) => settings.schema?.tree ?? []);
}

export function hasDefaults({ nodes }: SchemaTree): boolean {
  return nodes.some((node) => node.default !== undefined);
}
