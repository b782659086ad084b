import { once } from '../../core/collections.ts';
import type { Located } from '../../core/convention.ts';
import { formatPath } from '../../core/json.ts';
import { code, count, list } from '../../core/wording.ts';
import { isFromCluster } from '../../input/live.ts';
import { releaseName, shortName } from '../../platform/releases/server-profile.ts';
import type { InputCrd, Pasted } from '../analysis.ts';
import type { Cause } from '../model/crd/cause.ts';
import { droppedBy } from '../model/decoding/dropped-keys.ts';
import type { Publication } from '../model/explain/publication.ts';
import type { CrdVerdict } from '../verdict.ts';
import { wordsOf } from '../words.ts';
import { catchesOf, isRefusedAtAnyAge } from './catches.ts';
import { costsOf } from './cost.ts';
import { droppedNames, reasonOf, releaseRuns } from './releases.ts';

type Summary = Pick<CrdVerdict, 'headline' | 'tone' | 'evidence' | 'clause'>;

const MOST_EVIDENCE = 4;

function someOf(causes: Cause[]): string[] {
  const explained = causes.filter(({ secondary }) => !secondary);
  const messages = [...new Set((explained.length > 0 ? explained : causes).map((cause) => wordsOf(cause).message))];
  const left = messages.length - MOST_EVIDENCE;
  return left > 1 ? [...messages.slice(0, MOST_EVIDENCE), `And ${left} more.`] : messages;
}

/** A cluster keeps what it once took as v1beta1, though no create would be let through now. */
function carriedOver({ manifest, definition, creation }: InputCrd): string[] {
  if (definition.api === 'v1beta1' || !definition.preserveUnknownFields || !isFromCluster(manifest)) return [];
  const isStructural = [...creation.schemas.values()].some(({ structural }) => structural);
  const explain = isStructural ? 'lists fields only where it reads OpenAPI v3' : 'prints `<empty>`';
  return [
    `The cluster that this was read from first had it as v1beta1, and keeps it. Nothing is pruned there, and \`oc explain\` ${explain}.`,
  ];
}

function refusal(crd: InputCrd, name: string): Summary {
  const { undecodable, creation, releases } = crd;
  const isUndecodable = undecodable.length > 0;
  const causes = isUndecodable ? undecodable : creation.causes;
  const how = isUndecodable ? ' before it looks at the schema' : `, with ${count(causes.length, 'cause')}`;
  const section = causes.some(({ node }) => node) ? 'structural' : isUndecodable ? 'decoding' : 'definition';
  return {
    headline: `${releaseName(crd.target ?? crd.server)} refuses ${name}${how}.`,
    tone: 'bad',
    evidence: [...carriedOver(crd), ...someOf(causes)],
    clause: `structural-crds#${releases.oldest ? 'older-releases' : section}`,
  };
}

function* evidenceOf(crd: InputCrd, publication: Publication, unchecked: string[]): Generator<string> {
  const empty = publication.served.filter(({ hindrances }) => hindrances.length > 0);
  for (const { version, explanation } of empty.slice(0, MOST_EVIDENCE)) {
    yield `${code(version.name)} is published without fields: ${list(explanation.emptyBecause)}.`;
  }
  yield* someOf(crd.creation.unreported).slice(0, 2);
  if (publication.nonStructural) yield 'The server sets the condition `NonStructuralSchema=True`.';
  else if (empty.length === 0) {
    yield 'Its schema is structural. The server drops the fields of a resource that the schema does not list or keep.';
  }
  if (unchecked.length > 0) yield `Not checked: ${list(unchecked, 'and', 3)}.`;
}

function* releaseEvidence(
  { server, target, definition, accepted, releases: { answers, oldest } }: InputCrd,
  said: string[],
): Generator<string> {
  const refusing = answers.filter((answer) => answer.server.servesV1 && answer.causes.length > 0);
  const last = refusing.at(-1);
  if (last) {
    // An older release can accept the CRD by dropping what a later one refuses.
    const [from, to] = [shortName(refusing[0]?.server ?? last.server), shortName(last.server)];
    const range = from === to ? `${to} refuses it.` : `The releases from ${from} to ${to} refuse it.`;
    const bound = oldest && !accepted ? `It needs ${releaseName(oldest)} or later.` : range;
    yield said.includes(reasonOf(last)) ? bound : `${bound} ${reasonOf(last)}`;
  }
  const dropping = answers.findLast((answer) => answer.causes.length === 0 && answer.dropped.length > 0);
  if (dropping && !target && answers.indexOf(dropping) > (last ? answers.indexOf(last) : -1)) {
    yield `${releaseName(dropping.server)} and older drop ${droppedNames(dropping)}.`;
  }
  if (definition.api === 'v1beta1' && !target)
    yield `${releaseName(server)} is the last release that serves v1beta1 CRDs.`;
  if (server.evidence === 'read') {
    yield `This answer comes from reading the source of Kubernetes ${server.kubernetes}, not from a recorded server.`;
  }
}

function acceptance(
  crd: InputCrd,
  publication: Publication,
  unchecked: string[],
  name: string,
  pasted: Pasted,
): Summary {
  if (isRefusedAtAnyAge(crd, pasted)) {
    return {
      headline: `The cluster in the pasted message refused ${name}.`,
      tone: 'bad',
      evidence: [
        'It passes the checks of a new CRD. The refusal comes from how it was sent, or from what that cluster holds.',
      ],
      clause: `structural-crds#${crd.droppedKeys.length > 0 ? 'decoding' : 'updates'}`,
    };
  }
  const { target, server, releases } = crd;
  const from = target ? undefined : releases.oldest;
  const who = from ? `Every release from ${releaseName(from)} on` : releaseName(target ?? server);
  // OpenAPI v2, which is all that older releases publish, has no fields for such a root.
  const isOpen = publication.served.some(({ version }) => version.schema?.tree?.root.preserveUnknownFields);
  const explains = isOpen && from && !from.publishesOpenApiV3 ? '' : ', and `oc explain` lists its fields';
  const [[tone, clause, rest] = ['good', 'structural', explains] as const] = catchesOf(crd, publication, pasted);
  const caveat = unchecked.length > 0 ? ` Not checked: ${list(unchecked, 'and', 1)}.` : '';
  const isOpenQuestion = tone === 'good' && unchecked.length > 0;
  return {
    headline: isOpenQuestion
      ? `We cannot tell whether a cluster accepts ${name}, though nothing that could be checked refuses it.${caveat}`
      : `${who} accepts ${name}${rest}.${caveat}`,
    tone: isOpenQuestion ? 'unknown' : tone,
    evidence: [...evidenceOf(crd, publication, unchecked.length > 1 ? unchecked : [])],
    clause: `structural-crds#${clause}`,
  };
}

export function inServerOrder(a: CrdVerdict['causes'][number], b: CrdVerdict['causes'][number]): number {
  const [first, second] = a.field === b.field ? [a.reason, b.reason] : [a.field, b.field];
  return first < second ? -1 : Number(first > second);
}

export function crdVerdict(crd: InputCrd, pasted: Pasted): Located<CrdVerdict> {
  const { manifest, server, definition, creation, publication, undecodable } = crd;
  const name = manifest.ref.name ? code(manifest.ref.name) : 'this CRD';
  const unchecked = [...new Set(creation.unchecked)];
  const causes = undecodable.length > 0 ? [] : creation.causes;
  const summary = publication ? acceptance(crd, publication, unchecked, name, pasted) : refusal(crd, name);
  const { oldest } = crd.releases;
  const dropped = droppedBy(server, crd.newerKeys).map(({ key, at }) => at(key));
  const runs = once(() => (isRefusedAtAnyAge(crd, pasted) ? [] : releaseRuns(crd)));
  const costs = once(() => costsOf(crd));
  return {
    type: 'crd',
    at: manifest.span,
    object: manifest.ref,
    ...summary,
    evidence: [...summary.evidence, ...releaseEvidence(crd, summary.evidence)],
    accepted: crd.accepted,
    causes: causes.map(({ field, reason }) => ({ field, reason })).sort(inServerOrder),
    server: server.version,
    release: crd.target?.openshift ?? null,
    oldest: oldest ? { openshift: oldest.openshift, kubernetes: oldest.kubernetes } : null,
    ignored: [...dropped, ...crd.droppedKeys.map(({ path }) => path)].map(formatPath),
    // On demand: a terminal shows neither.
    get releases() {
      return runs();
    },
    get cost() {
      return costs();
    },
    nonStructural: publication?.nonStructural ?? null,
    explainEmpty: publication ? (publication.served[0]?.hindrances.length ?? 0) > 0 : null,
    unchecked,
    explain: publication
      ? {
          group: definition.group,
          kind: definition.names.kind,
          plural: definition.names.plural,
          versions: publication.served.map(({ explanation }) => explanation),
        }
      : null,
  };
}
