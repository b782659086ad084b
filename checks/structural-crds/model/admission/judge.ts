import { valueAt } from '../../../core/json.ts';
import { likelyName } from '../../../core/likely-name.ts';
import { code, list } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { ApplierEntry } from '../../../platform/appliers.ts';
import type { Twins } from '../../../platform/inventory/index.ts';
import type { ServedCrd, ServedVersion } from '../crd/served.ts';
import { Spot } from '../values/failure.ts';
import { type Dropped, failsServerSide } from '../values/prune.ts';
import { admit, refusal } from './admit.ts';
import type { Admission, JudgedResource, PrunedField } from './analysis.ts';
import { appliedBefore } from './request.ts';

function unserved(manifest: Manifest, crd: ServedCrd): Admission {
  const served = crd.versions.filter((version) => version.served).map(({ name }) => `${crd.group}/${name}`);
  const detail = { code: 'version-not-served', version: manifest.version, served } as const;
  return refusal('unserved', [Spot.root().child('apiVersion').fail('FieldValueInvalid', detail)]);
}

function withLikelyName(field: Dropped, manifest: Manifest): PrunedField {
  const likely = likelyName(String(field.path.at(-1)), field.declared.keys());
  const isUnused = likely !== undefined && valueAt(manifest.value, ...field.path.slice(0, -1), likely) === undefined;
  return isUnused ? { ...field, likely } : field;
}

const DEPENDS_ON_APPLIER =
  'the update, which is refused if the applier takes away the fields that only the live object has';

function admitUpdate(
  manifest: Manifest,
  twins: Twins,
  crd: ServedCrd,
  version: ServedVersion,
  applier: ApplierEntry | undefined,
): Admission {
  const { live, previous } = twins;
  const applied = appliedBefore(twins, applier);
  const admission = admit(manifest, (live ?? previous)?.value, crd, version, applied);
  const mayKeepFields = live && applied === undefined && !applier?.replacesSpec && !applier?.installsBundles;
  if (!mayKeepFields || admission.outcome !== 'invalid') return admission;
  // Others may have set what the manifest lacks, and an apply would keep that.
  const merged = admit(manifest, live.value, crd, version, previous?.value ?? {});
  const isSound = [merged, admit(manifest, undefined, crd, version)].every(({ outcome }) => outcome === 'stored');
  return isSound ? { ...merged, unjudged: [...merged.unjudged, DEPENDS_ON_APPLIER] } : admission;
}

function judgeAgainst(
  manifest: Manifest,
  twins: Twins,
  crd: ServedCrd,
  applier: ApplierEntry | undefined,
): JudgedResource {
  const twin = twins.live ?? twins.previous;
  const judged = (admission: Admission): JudgedResource => ({ ...admission, manifest, twin, crd });
  if (!crd.accepted) return judged(refusal('crd-refused'));
  const version = crd.versions.find(({ name, served }) => served && name === manifest.version);
  if (!version) return judged(unserved(manifest, crd));
  // Between versions the server may convert by webhook, so an old object of another version says nothing certain.
  const isComparable = twin?.version === manifest.version;
  const admission = isComparable
    ? admitUpdate(manifest, twins, crd, version, applier)
    : admit(manifest, undefined, crd, version);
  const unjudged = twin && !isComparable ? [`the update from ${code(twin.ref.apiVersion)}, another version`] : [];
  const asNew = isComparable && admission.outcome === 'stored' ? admit(manifest, undefined, crd, version) : undefined;
  return {
    ...judged(admission),
    ...(applier?.isServerSide && admission.pruned.some(failsServerSide) && { outcome: 'undeclared', stored: null }),
    refusedAsNew: asNew?.outcome === 'invalid',
    twin: isComparable ? twin : undefined,
    pruned: admission.pruned.map((field) => withLikelyName(field, manifest)),
    unjudged: [...admission.unjudged, ...unjudged],
  };
}

function trouble({ outcome, failures, pruned }: Admission): number {
  if (outcome === 'crd-refused' || outcome === 'unserved') return Number.MAX_SAFE_INTEGER;
  return failures.length * 1000 + pruned.length;
}

/** A release ships one CRD in variants for its feature sets. A resource is sound if any of them takes it. */
export function judgeResource(
  manifest: Manifest,
  twins: Twins,
  crds: ServedCrd[],
  applier: ApplierEntry | undefined,
): JudgedResource | undefined {
  const answers = crds.map((crd) => judgeAgainst(manifest, twins, crd, applier));
  const [best] = answers.sort((a, b) => trouble(a) - trouble(b));
  if (!best || twins.ambiguous.length === 0) return best;
  const what = `the update, as several old objects could be its earlier form: ${list(twins.ambiguous.map(({ source }) => code(source.name)))}`;
  return { ...best, unjudged: [...best.unjudged, what] };
}
