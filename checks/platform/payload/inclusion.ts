// Which clusters the cluster-version operator gives a manifest to: `Include` in library-go's pkg/manifest/manifest.go.
import { memoisedWeakly } from '../../core/collections.ts';
import { type JsonObject, objectAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { CAPABILITY } from '../appliers.ts';
import names from './data/names.json' with { type: 'json' };

export const PROFILE_PREFIX = 'include.release.openshift.io/';
export const FEATURE_SET = 'release.openshift.io/feature-set';
const FEATURE_GATE = 'release.openshift.io/feature-gate';
const MAJOR_VERSION = 'release.openshift.io/major-version';

export const DEFAULT_PROFILE = 'self-managed-high-availability';
export const DEFAULT_FEATURE_SET = 'Default';
/** The profiles that clusters run, and which clusters those are. */
export const PROFILES_IN_USE = new Map([
  [DEFAULT_PROFILE, 'self-managed clusters'],
  ['ibm-cloud-managed', 'clusters with a hosted control plane'],
]);
export const { capabilities: CAPABILITIES, featureSets: FEATURE_SETS } = names;
const PROFILES = [...PROFILES_IN_USE.keys(), ...names.otherProfiles];

/** An annotation that keeps the manifest from every cluster, or from the profile that it was meant to name. */
export interface Obstacle {
  code:
    | 'profile-value'
    | 'unknown-profile'
    | 'unknown-capability'
    | 'unknown-feature-set'
    | 'set-and-gate'
    | 'set-as-gate'
    | 'gate-on-and-off'
    | 'major-version-kind';
  key: string;
  /** The name or value at fault. */
  word: string;
  /** What may stand in its place. */
  known?: string[];
}

/** A cluster gets the manifest if it has one of the profiles and meets all the rest. */
export interface Inclusion {
  /** Those that are known and set to `"true"`. */
  profiles: string[];
  /** All must be enabled. */
  capabilities: string[];
  /** One must be the cluster's. Empty: any. */
  featureSets: string[];
  /** All must be on, or off if written with a leading `-`. */
  featureGates: string[];
  majorVersions: string[];
  obstacles: Obstacle[];
}

function itemsOf(annotations: JsonObject, key: string, separator: string): string[] {
  const value = annotations[key];
  return typeof value === 'string' && !hasPlaceholder(value) ? value.split(separator) : [];
}

function trimmed(items: string[]): string[] {
  return items.map((item) => item.trim()).filter(Boolean);
}

function unknownAmong(code: Obstacle['code'], key: string, words: string[], known: string[]): Obstacle[] {
  return words.filter((word) => !known.includes(word)).map((word) => ({ code, key, word, known }));
}

function gateObstacles(gates: string[], hasFeatureSet: boolean): Obstacle[] {
  const obstacle = (code: Obstacle['code'], word: string): Obstacle => ({ code, key: FEATURE_GATE, word });
  if (hasFeatureSet) return [obstacle('set-and-gate', gates.join())];
  return gates.flatMap((gate) => {
    if (FEATURE_SETS.includes(gate)) return obstacle('set-as-gate', gate);
    return gates.includes(`-${gate}`) ? obstacle('gate-on-and-off', gate) : [];
  });
}

const NOWHERE: Inclusion = {
  profiles: [],
  capabilities: [],
  featureSets: [],
  featureGates: [],
  majorVersions: [],
  obstacles: [],
};

export const inclusionOf = memoisedWeakly(({ value, ref }: Manifest): Inclusion => {
  const annotations = objectAt(value, 'metadata', 'annotations');
  if (!annotations) return NOWHERE;
  const has = (key: string): boolean => Object.hasOwn(annotations, key);
  const profiles: string[] = [];
  const obstacles: Obstacle[] = [];
  for (const [key, included] of Object.entries(annotations).filter(([each]) => each.startsWith(PROFILE_PREFIX))) {
    const profile = key.slice(PROFILE_PREFIX.length);
    // An unquoted `true` is a fault of its own, and `"false"` is how a manifest opts out.
    if (included === 'true' || included === true || hasPlaceholder(included)) {
      if (PROFILES.includes(profile)) profiles.push(profile);
      else obstacles.push({ code: 'unknown-profile', key, word: profile, known: PROFILES });
    } else if (!/^false/.test(String(included)))
      obstacles.push({ code: 'profile-value', key, word: String(included ?? '') });
  }
  // Only the lists of gates and versions may have spaces in them.
  const capabilities = annotations[CAPABILITY] === '' ? [] : itemsOf(annotations, CAPABILITY, '+');
  const featureSets = itemsOf(annotations, FEATURE_SET, ',');
  const featureGates = trimmed(itemsOf(annotations, FEATURE_GATE, ','));
  const majorVersions = trimmed(itemsOf(annotations, MAJOR_VERSION, ','));
  obstacles.push(
    ...unknownAmong('unknown-capability', CAPABILITY, capabilities, CAPABILITIES),
    ...unknownAmong('unknown-feature-set', FEATURE_SET, featureSets, FEATURE_SETS),
    ...(has(FEATURE_GATE) ? gateObstacles(featureGates, has(FEATURE_SET)) : []),
  );
  if (has(MAJOR_VERSION) && ref.kind !== 'CustomResourceDefinition' && ref.kind !== 'FeatureGate') {
    obstacles.push({ code: 'major-version-kind', key: MAJOR_VERSION, word: ref.kind });
  }
  return { profiles, capabilities, featureSets, featureGates, majorVersions, obstacles };
});

export function concernsOneProfile({ key }: Obstacle): boolean {
  return key.startsWith(PROFILE_PREFIX);
}

/** The profiles in which some cluster gets the manifest. */
export function profilesReached(manifest: Manifest): string[] {
  const { profiles, obstacles } = inclusionOf(manifest);
  return obstacles.every(concernsOneProfile) ? profiles : [];
}

/** The feature sets in which a cluster of that profile may get one of these copies of an object. */
export function featureSetsOf(copies: Manifest[], profile: string): string[] {
  const lists = copies.map(inclusionOf).filter(({ profiles }) => profiles.includes(profile));
  return FEATURE_SETS.filter((set) =>
    lists.some(({ featureSets }) => featureSets.length === 0 || featureSets.includes(set)),
  );
}
