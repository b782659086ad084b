import type { Manifest } from '../../../core/workspace.ts';
import { type Definition, type Scale, schemaOf } from './definition.ts';
import type { Schema } from './schema.ts';

/** A CRD with the settings that v1beta1 shares given to each version. */
export interface ServedCrd extends Omit<Definition, 'versions'> {
  manifest: Manifest;
  /** The server takes the CRD. If not, its schemas may not be structural. */
  accepted: boolean;
  versions: ServedVersion[];
  /** The name of the storage version. */
  storage: string;
}

export interface ServedVersion {
  name: string;
  served: boolean;
  /** Absent only in v1beta1. */
  schema: Schema | undefined;
  hasStatusSubresource: boolean;
  scale: Scale | undefined;
}

export function asServed(
  crd: Pick<ServedCrd, 'manifest' | 'server' | 'accepted'> & { definition: Definition },
): ServedCrd {
  const { manifest, server, definition, accepted } = crd;
  const versions = definition.versions.map((version) => {
    const { status = false, scale } = version.subresources ?? definition.common.subresources ?? {};
    return { ...version, schema: schemaOf(definition, version)?.root, hasStatusSubresource: status, scale };
  });
  return {
    ...definition,
    manifest,
    server,
    accepted,
    versions,
    storage: versions.find(({ storage }) => storage)?.name ?? '',
  };
}
