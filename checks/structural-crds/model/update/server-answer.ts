// The API server's answer to an update of a CRD. It never looks at the existing objects.
import { type Path, stringAt } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { Cause } from '../crd/cause.ts';
import type { Definition } from '../crd/definition.ts';
import { isBase64 } from '../decoding/definition.ts';
import type { JudgedCrd } from '../judge.ts';
import type { InheritedPreserve } from '../validation/inherited-preserve.ts';
import { storageOf } from './changes/versions.ts';
import { unexcused } from './leniency.ts';
import { droppedVersions, type StoredVersion } from './stored-versions.ts';

export interface ImmutableChange {
  path: Path;
  was: string;
  now: string;
}

export interface ServerAnswer {
  accepted: boolean;
  causes: Pick<Cause, 'field' | 'reason'>[];
  dropped: StoredVersion[];
  immutable: ImmutableChange[];
  /** Where the update brings a `caBundle` that holds no certificate. */
  badCaBundle: Path | undefined;
  /** It would be refused as a new CRD too, for a reason that the update is not excused. */
  sharesFaultsWithCreate: boolean;
}

const CA_BUNDLES = [
  ['spec', 'conversion', 'webhook', 'clientConfig', 'caBundle'],
  ['spec', 'conversion', 'webhookClientConfig', 'caBundle'],
];

function immutableChanges(old: Definition, next: Definition): ImmutableChange[] {
  const fields: ImmutableChange[] = [
    { path: ['spec', 'scope'], was: old.scope, now: next.scope },
    { path: ['spec', 'names', 'kind'], was: old.names.kind, now: next.names.kind },
    { path: ['spec', 'group'], was: old.group, now: next.group },
    { path: ['spec', 'names', 'plural'], was: old.names.plural, now: next.names.plural },
  ];
  return fields.filter(({ was, now }) => was !== now);
}

function badCaBundleIn({ value }: Manifest): Path | undefined {
  return CA_BUNDLES.find((path) => {
    const text = stringAt(value, ...path) ?? '';
    // Text that is no base64 is refused before validation, and has its own finding.
    return text !== '' && isBase64(text) && !atob(text).includes('-----BEGIN CERTIFICATE-----');
  });
}

function storedVersionFields(stored: StoredVersion[], dropped: StoredVersion[], next: Definition): string[] {
  const recorded = new Set([...stored.map(({ name }) => name), storageOf(next)?.name]);
  const unrecorded = next.versions.filter(({ name, storage }) => !recorded.delete(name) && storage);
  return [
    ...unrecorded.map(() => 'status.storedVersions'),
    ...dropped.map((version) => `status.storedVersions[${stored.indexOf(version)}]`),
  ];
}

export function answerUpdate(
  crd: JudgedCrd,
  twin: Manifest,
  old: Definition,
  stored: StoredVersion[],
  inherited: InheritedPreserve | undefined,
): ServerAnswer {
  const { definition: next, manifest, server } = crd;
  const dropped = droppedVersions(stored, manifest);
  const immutable = immutableChanges(old, next);
  const badCaBundle = server.checksCaBundleOnUpdate && !badCaBundleIn(twin) ? badCaBundleIn(manifest) : undefined;
  // The name is the twin's, and the stored versions are the cluster's.
  const ofCreate = crd.creation.causes.filter(
    ({ field }) => field !== 'metadata.name' && field !== 'status.storedVersions',
  );
  const shared = unexcused(ofCreate, old, next);
  const inheritedField = inherited?.refuses === 'webhook' ? 'spec.conversion.strategy' : 'spec.preserveUnknownFields';
  const fields = [
    ...immutable.map(({ path }) => path.join('.')),
    ...storedVersionFields(stored, dropped, next),
    ...(badCaBundle ? ['spec.conversion.webhookClientConfig.caBundle'] : []),
    ...(inherited?.refuses && inherited.certain ? [inheritedField] : []),
  ];
  const causes = [...shared, ...fields.map((field) => ({ field, reason: 'FieldValueInvalid' as const }))];
  const decodes = crd.undecodable.length === 0;
  return {
    accepted: decodes && causes.length === 0,
    causes: decodes ? causes.map(({ field, reason }) => ({ field, reason })) : [],
    dropped,
    immutable,
    badCaBundle,
    sharesFaultsWithCreate: !decodes || shared.length > 0,
  };
}
