import type { Located } from '../../core/convention.ts';
import { formatPath, listAt, type Path, stringAt } from '../../core/json.ts';
import { code, shellWord } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { InputCrd, Pasted } from '../analysis.ts';
import { sentenceOf } from '../model/admission/wording.ts';
import type { JudgedCrd } from '../model/judge.ts';
import { fieldPathOf, writtenPathOf } from '../model/update/changes/places.ts';
import type { ExistingObject } from '../model/update/hazards.ts';
import type { CrdUpdate } from '../model/update/judge-update.ts';
import type { SettledChange } from '../model/update/objects/smallest-object.ts';
import type { CrdUpdateVerdict, UpdateChange, UpdatedObject, UpdatePlace } from '../verdict.ts';
import { inServerOrder } from './crd.ts';
import { summariseUpdate, updateEvidence } from './update-summary.ts';

function placeIn(crd: Manifest, path: Path | undefined, version: string): UpdatePlace {
  const index = listAt(crd.value, 'spec', 'versions').findIndex((each) => stringAt(each, 'name') === version);
  const { source, start } = crd.keySpan(path ?? ['spec', 'versions', index, 'name']);
  return { file: source.name, ...(source.role && { role: source.role }), line: source.position(start).line };
}

function changeOf(change: SettledChange, { twin, crd }: CrdUpdate): UpdateChange {
  const { version, from, effect, what, example } = change;
  return {
    version,
    path: fieldPathOf(change),
    effect,
    what,
    ...(from !== version && { from }),
    before: placeIn(twin, writtenPathOf(change, 'before'), from),
    after: placeIn(crd.manifest, writtenPathOf(change, 'after'), version),
    ...(example && { example: example.object }),
  };
}

function objectOf({ manifest, fate, refusedAs }: ExistingObject): UpdatedObject {
  const isKnown = fate && (fate.refusals.length > 0 || !fate.isUncertain);
  return {
    object: manifest.ref,
    read: fate?.read ?? null,
    editable: isKnown ? fate.refusals.length === 0 : null,
    causes: (fate?.refusals ?? []).map(({ field, reason }) => ({ field, reason })).sort(inServerOrder),
    refusedAs,
    lost: fate?.lost.map(formatPath) ?? [],
    faults: fate?.faults.filter(({ kind }) => kind !== 'echo').map(sentenceOf) ?? [],
  };
}

type Shared = 'type' | 'at' | 'object' | 'clause' | 'server' | 'installsAfresh' | 'command';

function aboutCrd({ manifest, definition, server, accepted }: JudgedCrd): Pick<Located<CrdUpdateVerdict>, Shared> {
  return {
    type: 'crd-update',
    at: manifest.span,
    object: manifest.ref,
    clause: 'structural-crds#changing-a-crd',
    server: server.version,
    installsAfresh: accepted,
    command: `oc get ${shellWord(manifest.ref.name)}${definition.scope === 'Cluster' ? '' : ' -A'} -o yaml`,
  };
}

function judgedVerdict(update: CrdUpdate, isRefusedInMessage: boolean): Located<CrdUpdateVerdict> {
  const { answer, olmV1Objections } = update;
  const about = aboutCrd(update.crd);
  return {
    ...about,
    ...summariseUpdate(update, isRefusedInMessage),
    evidence: updateEvidence(update, about.command),
    accepted: answer.accepted,
    causes: answer.causes.toSorted(inServerOrder),
    storedVersions: update.stored.map(({ name }) => name),
    changes: update.changes.map((change) => changeOf(change, update)),
    olm: { v0: update.stopsOlmV0, v1: olmV1Objections.length > 0 || !answer.accepted },
    olmV1Objections: olmV1Objections.map(({ reason }) => `${reason}.`),
    objects: update.objects.map(objectOf),
  };
}

function undecidedVerdict(crd: JudgedCrd, reason: string): Located<CrdUpdateVerdict> {
  return {
    ...aboutCrd(crd),
    tone: 'unknown',
    headline: `We cannot tell what the update of ${code(crd.manifest.ref.name)} does, because its old CRD is in doubt.`,
    evidence: [reason],
    accepted: null,
    causes: [],
    storedVersions: [],
    changes: [],
    olm: { v0: null, v1: null },
    olmV1Objections: [],
    objects: [],
  };
}

export function updateVerdicts(crd: InputCrd, { refused }: Pasted): Located<CrdUpdateVerdict>[] {
  if (crd.updateInDoubt) return [undecidedVerdict(crd, crd.updateInDoubt)];
  return crd.update ? [judgedVerdict(crd.update, refused.has(crd.manifest))] : [];
}
