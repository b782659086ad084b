// The files of a bundle that are no manifests.
import { type JsonObject, listAt, objectAt, stringAt } from '../../core/json.ts';
import type { Span } from '../../core/source.ts';
import type { Document, Manifest, Passage } from '../../core/workspace.ts';
import { isBundleMetadata, isDockerfile, isGoFile } from '../../input/file-kinds.ts';
import { VERSIONS_LABEL } from '../olm/versions-label.ts';
import { rootField, schemaOf } from './catalog-fields.ts';
import { type Dockerfile, readDockerfile } from './dockerfile.ts';

const METADATA_KINDS = ['annotations', 'properties', 'dependencies'] as const;
export type MetadataKind = (typeof METADATA_KINDS)[number];

export type BundleFile =
  | { kind: MetadataKind; at: Span; document: Document<JsonObject> }
  | { kind: 'dockerfile'; at: Span; dockerfile: Dockerfile };

export const PART_NAMES: Record<BundleFile['kind'], string> = {
  annotations: "a bundle's `annotations.yaml`",
  properties: "a bundle's `properties.yaml`",
  dependencies: "a bundle's `dependencies.yaml`",
  dockerfile: "a bundle's Dockerfile",
};

function isBundleKey(key: string): boolean {
  return key === VERSIONS_LABEL || key.startsWith('operators.operatorframework.io.bundle.');
}

/** By content: OLM does not go by these files' names, and a paste has none. Files joined without `---` are one mapping. */
function kindsIn({ value }: Document<JsonObject>): MetadataKind[] {
  return METADATA_KINDS.filter((kind) =>
    kind === 'annotations'
      ? Object.keys(objectAt(value, kind) ?? value).some(isBundleKey)
      : listAt(value, kind).some((entry) => stringAt(entry, 'type')?.startsWith('olm.')),
  );
}

/** The metadata files that were pasted straight after a manifest, or before it. */
export function partsJoinedTo(manifest: Manifest): BundleFile[] {
  if (manifest.source.discovered) return [];
  return kindsIn(manifest).map((kind) => ({ kind, at: manifest.keySpan([kind]), document: manifest }));
}

export function partsOf(passage: Passage): BundleFile[] {
  const { source } = passage;
  if (passage.isDiff || isGoFile(source.name)) return [];
  const parts = passage.documents.flatMap((document): BundleFile[] => {
    // An `olm.bundle` has `properties` too.
    if (schemaOf(rootField(document))) return [];
    const kinds = kindsIn(document);
    if (kinds.length === 0 && isBundleMetadata(source.name)) kinds.push(source.fileName.split('.')[0] as MetadataKind);
    return kinds.map((kind) => ({ kind, at: document.span, document }));
  });
  const dockerfile = readDockerfile(passage, isDockerfile(source.name));
  return dockerfile ? [...parts, { kind: 'dockerfile', at: dockerfile.span, dockerfile }] : parts;
}
