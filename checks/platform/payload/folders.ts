import { groupBy, memoisedWeakly } from '../../core/collections.ts';
import { objectAt } from '../../core/json.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { identityInAnyNamespace } from '../../input/identity.ts';
import { isFromCluster } from '../../input/live.ts';
import { applierEntry } from '../appliers.ts';
import { isClusterOperator, isLive } from '../cluster-operators/kinds.ts';
import { type Folder, type Inventory, inventoryOf } from '../inventory/index.ts';
import { CRD } from '../olm/kinds.ts';
import { inclusionOf, PROFILE_PREFIX, profilesReached } from './inclusion.ts';

/** Those manifests of one folder that the cluster-version operator is meant to choose from. */
export interface PayloadFolder extends Folder {
  /** The folder is a component's part of a release, so every manifest in it is here. */
  isRelease: boolean;
  /** The variants of an object for other profiles and feature sets, itself among them. */
  copiesOf(manifest: Manifest): Manifest[];
}

const IMAGE_REFERENCES = 'image-references';
/** With a profile, one of these shows that its folder is shipped. */
const OF_AN_OPERATOR = new Set(['ClusterOperator', 'Deployment', 'Namespace']);

function namesProfile({ value }: Manifest): boolean {
  return Object.keys(objectAt(value, 'metadata', 'annotations') ?? {}).some((key) => key.startsWith(PROFILE_PREFIX));
}

function mayBeShipped(manifest: Manifest, inventory: Inventory): boolean {
  const isFromServer = isClusterOperator(manifest) ? isLive(manifest) : isFromCluster(manifest);
  if (isFromServer || manifest.ref.name === '' || manifest.source.fileName === IMAGE_REFERENCES) return false;
  if (inventory.bundleOf(manifest) || inventory.isKustomized(manifest)) return false;
  const { applier } = inventory.applierOf(manifest, {});
  return !applier || applierEntry(applier).selectsByProfile === true;
}

function payloadIn({ path, manifests: all }: Folder, inventory: Inventory, hasImageReferences: boolean): PayloadFolder {
  const candidates = all.filter((manifest) => mayBeShipped(manifest, inventory));
  const isNamedApplier = (manifest: Manifest): boolean => {
    const { applier, evidence } = inventory.applierOf(manifest, {});
    return applier !== undefined && evidence === undefined;
  };
  // CRDs are copied about with their annotations.
  const inProfile = candidates.filter((each) => namesProfile(each) && each.ref.kind !== CRD);
  // An applier may be named for a whole repository, in which a stray file has an annotation that it does not need.
  const isMostlyShipped = inProfile.filter(isNamedApplier).length > candidates.length / 2;
  const isRelease = hasImageReferences || isMostlyShipped || inProfile.some(({ ref }) => OF_AN_OPERATOR.has(ref.kind));
  const isPayload = (manifest: Manifest): boolean => {
    if (namesProfile(manifest) || isClusterOperator(manifest)) return true;
    const [twins] = inventory.upgradesTo(manifest);
    // If neither version of a lone manifest names a profile, both were trimmed, or a build step adds one.
    if (twins) return twins.previous !== undefined && inclusionOf(twins.previous).profiles.length > 0;
    return !manifest.source.discovered && inventory.applierOf(manifest, {}).applier !== undefined;
  };
  const manifests = isRelease ? candidates : candidates.filter(isPayload);
  const copies = groupBy(manifests, (each) => `${identityInAnyNamespace(each)} ${each.ref.namespace}`);
  const namesakes = groupBy(manifests, identityInAnyNamespace);
  // A variant for hosted control planes has no namespace, since each control plane has its own.
  const copiesOf = (manifest: Manifest): Manifest[] => {
    const [name, { namespace }] = [identityInAnyNamespace(manifest), manifest.ref];
    return (namespace ? copies.get(`${name} ${namespace}`) : namesakes.get(name)) ?? [];
  };
  return { path, manifests, isRelease, copiesOf };
}

export const payloadFolders = memoisedWeakly((workspace: Workspace): PayloadFolder[] => {
  const inventory = inventoryOf(workspace);
  const files = new Set(workspace.sources.filter(({ role }) => !role).map(({ name }) => name));
  return inventory.folders
    .map((folder) => payloadIn(folder, inventory, files.has(`${folder.path}${IMAGE_REFERENCES}`)))
    .filter(({ manifests }) => manifests.length > 0);
});

/** The manifests that no cluster gets, where more than the name of an applier shows that they are a release's. */
export const skippedManifests = memoisedWeakly((workspace: Workspace): Set<Manifest> => {
  const hasTwin = (manifest: Manifest): boolean => inventoryOf(workspace).upgradesTo(manifest).length > 0;
  const shown = payloadFolders(workspace).flatMap(({ manifests, isRelease }) =>
    manifests.filter((manifest) => isRelease || namesProfile(manifest) || hasTwin(manifest)),
  );
  return new Set(shown.filter((manifest) => profilesReached(manifest).length === 0));
});
