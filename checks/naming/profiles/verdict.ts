import { groupBy } from '../../core/collections.ts';
import type { Located } from '../../core/convention.ts';
import type { ObjectRef, VerdictBase } from '../../core/types.ts';
import { code, count, list } from '../../core/wording.ts';
import {
  DEFAULT_FEATURE_SET,
  inclusionOf,
  PROFILES_IN_USE,
  profilesReached,
} from '../../platform/payload/inclusion.ts';
import type { Analysis, PayloadManifest } from './analysis.ts';

export interface ProfileRow {
  object: ObjectRef;
  file: string;
  /** Empty if every cluster skips the manifest. */
  profiles: string[];
  capabilities: string[];
  featureSets: string[];
  featureGates: string[];
  majorVersions: string[];
  /** The cluster-version operator deletes the object. */
  deletes: boolean;
  /** It has a finding. */
  needsAttention: boolean;
}

/** Which clusters get each manifest of one component of a release. */
export interface ProfilesVerdict extends VerdictBase {
  type: 'profiles';
  folder: string;
  /** Those that clusters run come first. `clusters` is null for the others. */
  profiles: { name: string; clusters: string | null }[];
  rows: ProfileRow[];
}

function rowOf({ manifest, isDeletion, obstacles, lacksProfile, dropped, lacking }: PayloadManifest): ProfileRow {
  const { capabilities, featureSets, featureGates, majorVersions } = inclusionOf(manifest);
  return {
    object: manifest.ref,
    file: manifest.source.name,
    profiles: profilesReached(manifest),
    capabilities,
    featureSets,
    featureGates,
    majorVersions,
    deletes: isDeletion,
    needsAttention: lacksProfile || obstacles.length + dropped.length + lacking.length > 0,
  };
}

function isConditional({ capabilities, featureSets, featureGates, majorVersions }: ProfileRow): boolean {
  return [capabilities, featureSets, featureGates, majorVersions].some(({ length }) => length > 0);
}

function conditionLines(rows: ProfileRow[]): string[] {
  const needs = ({ capabilities, featureSets, featureGates }: ProfileRow): string[] => [
    ...capabilities.map((name) => `the capability ${code(name)}`),
    ...(featureSets.length > 0 && !featureSets.includes(DEFAULT_FEATURE_SET)
      ? ['a feature set other than the default']
      : []),
    ...(featureGates.length > 0 ? ['a feature gate'] : []),
  ];
  return [...groupBy(rows.flatMap(needs), (need) => need)].map(
    ([need, { length }]) => `${length} ${length === 1 ? 'depends' : 'depend'} on ${need}.`,
  );
}

export function profilesVerdict({ path, manifests }: Analysis['folders'][number]): Located<ProfilesVerdict>[] {
  const rows = manifests.map(rowOf);
  const [first] = manifests;
  if (!first) return [];
  const names = [...new Set([...PROFILES_IN_USE.keys(), ...rows.flatMap(({ profiles }) => profiles)])];
  const shares = [...PROFILES_IN_USE].map(([name, clusters]) => {
    const theirs = rows.filter(({ profiles }) => profiles.includes(name));
    return `${clusters} get ${theirs.some(isConditional) ? 'up to ' : ''}${theirs.length || 'none'}`;
  });
  const attention = rows.filter(({ needsAttention }) => needsAttention).length;
  const doubt = attention > 0 ? ` The annotations of ${attention} need attention.` : '';
  return [
    {
      type: 'profiles',
      at: first.manifest.span,
      headline: `Of ${count(rows.length, 'release manifest')}${path && ` in ${code(path)}`}, ${list(shares)}.${doubt}`,
      tone: attention > 0 ? 'caution' : 'good',
      evidence: conditionLines(rows),
      clause: 'naming#profiles',
      folder: path,
      profiles: names.map((name) => ({ name, clusters: PROFILES_IN_USE.get(name) ?? null })),
      rows,
    },
  ];
}
