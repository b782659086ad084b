import type { FailedUpgrade, Located } from '../../core/convention.ts';
import { formatPath, listAt, type Path, stringAt } from '../../core/json.ts';
import { code, shellWord } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { InputCrd, Pasted } from '../analysis.ts';
import { sentenceOf } from '../findings/failure-words.ts';
import { fieldPathOf, writtenPathOf } from '../model/update/changes/places.ts';
import type { Change } from '../model/update/changes/versions.ts';
import type { ExistingObject } from '../model/update/hazards.ts';
import type { CrdUpdate } from '../model/update/judge-update.ts';
import type { CrdUpdateVerdict, UpdateChange, UpdatedObject, UpdatePlace } from '../verdict.ts';
import { inServerOrder } from './crd.ts';
import { linesOf } from './lines.ts';
import { summariseUpdate, updateEvidence } from './update-summary.ts';

function placeIn(crd: Manifest, path: Path | undefined, version: string): UpdatePlace {
  const index = listAt(crd.value, 'spec', 'versions').findIndex((each) => stringAt(each, 'name') === version);
  const { endLine: _, ...place } = linesOf(crd.keySpan(path ?? ['spec', 'versions', index, 'name']));
  return place;
}

function changeOf(change: Change, { twin, crd }: CrdUpdate): UpdateChange {
  const { version, from, effect, what, example } = change;
  return {
    version,
    path: fieldPathOf(change),
    effect,
    what,
    ...(from !== version && { from }),
    before: placeIn(twin, writtenPathOf(change, 'before'), from),
    after: placeIn(crd.manifest, writtenPathOf(change, 'after'), version),
    ...(example && { example }),
  };
}

function objectOf(
  { manifest, fate, refusedAs, olmV0Failures }: ExistingObject,
  { isAppliedByOlm }: CrdUpdate,
): UpdatedObject {
  const isKnown = fate && (fate.refusals.length > 0 || !fate.isUncertain);
  return {
    object: manifest.ref,
    read: fate?.read ?? null,
    editable: isKnown ? fate.refusals.length === 0 : null,
    causes: (fate?.refusals ?? []).map(({ field, reason }) => ({ field, reason })).sort(inServerOrder),
    refusedAs,
    stopsOlm: isAppliedByOlm !== false && olmV0Failures.length > 0,
    lost: fate?.lost.map(formatPath) ?? [],
    faults: fate?.faults.filter(({ kind }) => kind !== 'secondary').map(sentenceOf) ?? [],
  };
}

export function updateVerdict(crd: InputCrd, { refused }: Pasted): Located<CrdUpdateVerdict> | undefined {
  const { manifest, definition, update, updateInDoubt } = crd;
  if (!update && !updateInDoubt) return undefined;
  const command = `oc get ${shellWord(manifest.ref.name)}${definition.scope === 'Cluster' ? '' : ' -A'} -o yaml`;
  const inDoubt = `We cannot tell what the update of ${code(manifest.ref.name)} does, because its old CRD is in doubt.`;
  const objections = update?.olmV1Objections ?? [];
  return {
    type: 'crd-update',
    at: manifest.span,
    object: manifest.ref,
    ...(update ? summariseUpdate(update, refused.has(manifest)) : { tone: 'unknown', headline: inDoubt }),
    evidence: update ? updateEvidence(update, command) : [updateInDoubt ?? ''],
    clause: 'structural-crds#changing-a-crd',
    server: crd.server.version,
    installsAfresh: crd.accepted,
    command,
    accepted: update?.answer.accepted ?? null,
    causes: update?.answer.causes.toSorted(inServerOrder) ?? [],
    storedVersions: update?.stored.map(({ name }) => name) ?? [],
    changes: update?.changes.map((change) => changeOf(change, update)) ?? [],
    olm: { v0: update?.stopsOlmV0 ?? null, v1: update ? objections.length > 0 || !update.answer.accepted : null },
    appliedByOlm: update?.isAppliedByOlm ?? null,
    olmV1Objections: objections.map(({ reason }) => `${reason}.`),
    objects: update?.objects.map((object) => objectOf(object, update)) ?? [],
  };
}

/** For the graph of the catalog that the CRD's bundle is in. */
export function stoppedUpgrades({ manifest, update, supported }: InputCrd): FailedUpgrade[] {
  if (!update?.stopsOlmV0 || supported?.by !== 'own-bundle') return [];
  return [
    {
      from: update.twin.span,
      to: manifest.span,
      reason: `OLM refuses the update of the CRD ${code(manifest.ref.name)}.`,
    },
  ];
}
