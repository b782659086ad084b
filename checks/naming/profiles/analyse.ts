import { groupBy } from '../../core/collections.ts';
import type { Model } from '../../core/convention.ts';
import { stringAt } from '../../core/json.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { isDeletion } from '../../platform/annotations.ts';
import { inventoryOf } from '../../platform/inventory/index.ts';
import { type PayloadFolder, payloadFolders } from '../../platform/payload/folders.ts';
import {
  concernsOneProfile,
  DEFAULT_FEATURE_SET,
  featureSetsOf,
  inclusionOf,
  PROFILES_IN_USE,
  profilesReached,
} from '../../platform/payload/inclusion.ts';
import { rules } from '../profile-rule-list.ts';
import type { Analysis, Dropped, Lacking, PayloadManifest } from './analysis.ts';
import { type ProfilesVerdict, profilesVerdict } from './verdict.ts';

/** A real release has a handful of copies of an object. */
const MOST_COPIES = 64;

function profilesInUse(manifest: Manifest): string[] {
  return profilesReached(manifest).filter((profile) => PROFILES_IN_USE.has(profile));
}

function droppedSince(previous: Manifest | undefined, copies: Manifest[]): Dropped[] {
  // Once a release has deleted the object, its marker may go.
  if (!previous || isDeletion(previous)) return [];
  return profilesInUse(previous).flatMap((profile) => {
    const [was, now] = [featureSetsOf([previous], profile), featureSetsOf(copies, profile)];
    // Clusters of the other feature sets cannot update.
    const isLost = was.includes(DEFAULT_FEATURE_SET) && !now.includes(DEFAULT_FEATURE_SET);
    return isLost ? { profile, byFeatureSet: now.length > 0 } : [];
  });
}

/** `copies` are those of one object that the Deployment needs. */
function lackOf(deployment: Manifest, copies: Manifest[]): Lacking[] {
  const [first] = copies;
  // One that no cluster gets has a finding of its own.
  if (!first || copies.every((copy) => profilesReached(copy).length === 0)) return [];
  const { capabilities, featureGates } = inclusionOf(deployment);
  const extraCapability = (copy: Manifest): string | undefined =>
    inclusionOf(copy).capabilities.find((capability) => !capabilities.includes(capability));
  const lacking = profilesInUse(deployment).flatMap((profile): Lacking | [] => {
    const inProfile = copies.filter((copy) => profilesReached(copy).includes(profile));
    const [needed] = inProfile;
    if (!needed) return { needed: first, reason: 'profile', name: profile };
    const capability = inProfile.every(extraCapability) && extraCapability(needed);
    if (capability) return { needed, reason: 'capability', name: capability };
    // Which feature sets switch a gate on changes with each release.
    const wanted = featureGates.length > 0 ? [] : featureSetsOf([deployment], profile);
    const set = wanted.find((each) => !featureSetsOf(inProfile, profile).includes(each));
    return set ? { needed, reason: 'feature-set', name: set } : [];
  });
  return lacking.slice(0, 1);
}

function judgeFolder(folder: PayloadFolder, workspace: Workspace): PayloadManifest[] {
  const created = folder.manifests.filter((manifest) => !isDeletion(manifest));
  const byName = groupBy(created, ({ ref }) => `${ref.kind} ${ref.namespace} ${ref.name}`);
  const lackingFor = (deployment: Manifest): Lacking[] => {
    const { namespace } = deployment.ref;
    const pod = ['spec', 'template', 'spec'];
    const account = ['serviceAccountName', 'serviceAccount']
      .map((field) => stringAt(deployment.value, ...pod, field))
      .find(Boolean);
    const needs = [`Namespace  ${namespace}`, `ServiceAccount ${namespace} ${account}`];
    return needs.flatMap((name) => lackOf(deployment, byName.get(name)?.slice(0, MOST_COPIES) ?? []));
  };
  return folder.manifests.map((manifest) => {
    const copies = folder.copiesOf(manifest).slice(0, MOST_COPIES);
    const { obstacles } = inclusionOf(manifest);
    // A misspelt profile explains why the right one is gone.
    const isExplained = obstacles.some(concernsOneProfile);
    const dropped = isExplained ? [] : droppedSince(inventoryOf(workspace).twinsOf(manifest).previous, copies);
    const deletes = isDeletion(manifest);
    // A variant for hosted control planes may have no annotations, but a deletion is nobody's variant.
    const alike = copies.filter((copy) => isDeletion(copy) === deletes);
    const isInNoProfile = alike.every((copy) => inclusionOf(copy).profiles.length === 0);
    return {
      manifest,
      isDeletion: deletes,
      obstacles,
      lacksProfile: isInNoProfile && !isExplained && dropped.length === 0,
      dropped,
      lacking: manifest.ref.kind === 'Deployment' && !deletes ? lackingFor(manifest) : [],
    };
  });
}

function analyse(workspace: Workspace): Analysis {
  const folders = payloadFolders(workspace).map((folder) => ({ ...folder, manifests: judgeFolder(folder, workspace) }));
  return {
    manifests: folders.flatMap(({ manifests }) => manifests),
    folders: folders.filter(({ isRelease, manifests }) => isRelease && manifests.length > 1),
  };
}

export const model: Model<Analysis, ProfilesVerdict> = {
  rules,
  analyse,
  verdicts: ({ folders }) => folders.flatMap(profilesVerdict),
  // Only annotations are read here, and `label-removal` claims those.
  claims: () => [],
};
