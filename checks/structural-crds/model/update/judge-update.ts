import { jsonEqual, listAt } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { Past } from '../../../platform/inventory/index.ts';
import { newestRecorded } from '../../../platform/releases/server-profile.ts';
import type { Definition, Version } from '../crd/definition.ts';
import { asServed } from '../crd/served.ts';
import { decodeDefinition } from '../decoding/definition.ts';
import { Reader } from '../decoding/reader.ts';
import type { JudgedCrd } from '../judge.ts';
import type { InheritedPreserve } from '../validation/inherited-preserve.ts';
import { worstFirst } from './changes/change.ts';
import { type Change, compareVersions, versionNamed } from './changes/versions.ts';
import { type ExistingObject, type Hazard, hazardsOf } from './hazards.ts';
import { fateOf, type Sides, versionsRefusing } from './objects/fate.ts';
import { settleChanges } from './objects/smallest-object.ts';
import { olmV0Failures, olmV0Risks } from './olm/v0.ts';
import { type OlmV1Objection, olmV1Objections } from './olm/v1.ts';
import { answerUpdate, type ServerAnswer } from './server-answer.ts';
import { type StorageHistory, storageHistoryOf } from './stored-versions.ts';

/** What lies around the CRD. */
export interface Setting {
  /** The resources of its kind that exist already. */
  resources: Manifest[];
  /** Its ClusterServiceVersion declares a conversion webhook, which OLM adds to it. */
  gainsWebhook: boolean;
  inherited: InheritedPreserve | undefined;
}

export interface JudgedUpdate extends StorageHistory {
  twin: Manifest;
  answer: ServerAnswer;
  isUnchanged: boolean;
  /** The versions that were served, and no longer are. */
  unserved: Version[];
  /** The cluster's own list of stored versions was given. */
  knowsStoredVersions: boolean;
  /** Worst first. Empty if the server refuses the new schemas. */
  changes: Change[];
  objects: ExistingObject[];
  hazards: Hazard[];
  /** Whether OLM v0 stops the upgrade; null if that depends on objects that were not given. */
  stopsOlmV0: boolean | null;
  olmV1Objections: OlmV1Objection[];
}

export interface CrdUpdate extends JudgedUpdate {
  crd: JudgedCrd;
  /** Undefined if nothing says what applies it. */
  isAppliedByOlm: boolean | undefined;
  /** It has changed, but lies where Helm never upgrades it. */
  isLeftByHelm: boolean;
}

/** Both are absent for a CRD without a twin. */
export interface AsUpdate {
  update?: CrdUpdate;
  /** Why it cannot be judged: earlier CRDs that nothing orders give different answers. */
  updateInDoubt?: string;
}

/** A cluster that once took a v1beta1 CRD keeps it, so the twin is read as a server that served that API would. */
function decodeTwin(twin: Manifest, { server }: JudgedCrd): Definition {
  const isBeta = twin.version === 'v1beta1';
  const reader = new Reader(
    isBeta ? { api: 'v1beta1', server: newestRecorded('servesV1beta1') } : { api: 'v1', server },
  );
  return decodeDefinition(twin.value, reader);
}

export function judgeUpdate(crd: JudgedCrd, past: Past, twin: Manifest, setting: Setting): JudgedUpdate {
  const isUnchanged = twin.version === crd.manifest.version && jsonEqual(twin.value.spec, crd.manifest.value.spec);
  const old = isUnchanged ? crd.definition : decodeTwin(twin, crd);
  const { stored, retired } = storageHistoryOf(past, crd.manifest);
  const answer = answerUpdate(crd, twin, old, stored, setting.inherited);
  const next = setting.inherited?.certain ? { ...crd.definition, preserveUnknownFields: true } : crd.definition;
  const hasWebhook = next.conversion.strategy === 'Webhook';
  const sides: Sides = {
    before: asServed({ ...crd, definition: old }),
    after: asServed({ ...crd, definition: next }),
    converts: hasWebhook || setting.gainsWebhook,
  };
  const isComparable = !answer.sharesFaultsWithCreate;

  const circumstances = {
    storedVersions: stored.map(({ name }) => name),
    pruning: { before: !old.preserveUnknownFields, after: !next.preserveUnknownFields },
    converts: sides.converts,
  };
  const compared = isComparable && !isUnchanged ? compareVersions(old, next, circumstances) : [];
  const changes = settleChanges(compared, sides).sort(worstFirst);
  const tightened = sides.converts ? [] : changes.filter(({ effect }) => effect === 'refuses-existing');
  const stricterVersions = [...new Set(tightened.map(({ version }) => version))];
  const objects = setting.resources.map((manifest) => ({
    manifest,
    fate: isComparable ? fateOf(manifest.value, sides) : undefined,
    refusedAs: versionsRefusing(manifest.value, sides, stricterVersions),
    olmV0Failures: isComparable ? olmV0Failures(manifest.value, sides, hasWebhook) : [],
  }));

  const risks = olmV0Risks(changes, sides, hasWebhook);
  // Samples that a walk found in a repository are not what a cluster holds.
  const given = objects.filter(({ manifest }) => !manifest.source.discovered);
  const stops = !answer.accepted || given.some((object) => object.olmV0Failures.length > 0);
  const dropped = answer.dropped.map(({ name }) => name);
  return {
    twin,
    stored,
    retired,
    answer,
    isUnchanged,
    unserved: old.versions.filter(({ name, served }) => served && !versionNamed(next, name)?.served),
    knowsStoredVersions: listAt(past.live?.value, 'status', 'storedVersions').length > 0,
    changes,
    objects,
    stopsOlmV0: stops || (risks.length > 0 && given.length === 0 ? null : false),
    hazards: hazardsOf(changes, objects, risks),
    olmV1Objections: isUnchanged ? [] : olmV1Objections(old, next, dropped),
  };
}
