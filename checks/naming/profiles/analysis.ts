import type { Manifest } from '../../core/workspace.ts';
import type { Obstacle } from '../../platform/payload/inclusion.ts';

/** Clusters of one profile that got the old manifest and get no copy of the new one. */
export interface Dropped {
  profile: string;
  /** Only those of the default feature set lose it. */
  byFeatureSet: boolean;
}

/** A Namespace or ServiceAccount that some clusters lack although they get the Deployment which needs it. */
export interface Lacking {
  needed: Manifest;
  reason: 'profile' | 'feature-set' | 'capability';
  /** The profile, feature set or capability that tells those clusters apart. */
  name: string;
}

export interface PayloadManifest {
  manifest: Manifest;
  isDeletion: boolean;
  obstacles: Obstacle[];
  /** No copy of it names a profile, and nothing more specific explains that. */
  lacksProfile: boolean;
  dropped: Dropped[];
  lacking: Lacking[];
}

export interface Analysis {
  manifests: PayloadManifest[];
  /** The components of a release. */
  folders: { path: string; manifests: PayloadManifest[] }[];
}
