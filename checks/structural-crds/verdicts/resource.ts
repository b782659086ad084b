import type { Located } from '../../core/convention.ts';
import { formatPath } from '../../core/json.ts';
import { code, count, list } from '../../core/wording.ts';
import { releaseName } from '../../platform/releases/server-profile.ts';
import type { Pasted } from '../analysis.ts';
import { sentenceIn } from '../findings/failure-words.ts';
import type { JudgedResource } from '../model/admission/analysis.ts';
import { withoutMetadata } from '../model/admission/request.ts';
import { longIntegers } from '../model/values/long-integers.ts';
import { failsServerSide } from '../model/values/prune.ts';
import type { ResourceVerdict } from '../verdict.ts';

const MOST_FAULTS_SHOWN = 5;

function summarise(resource: JudgedResource, { refused }: Pasted): Pick<ResourceVerdict, 'headline' | 'tone'> {
  const { manifest, outcome, failures, pruned, unjudged, twin, crd } = resource;
  const release = releaseName(crd.server);
  const { kind, name } = manifest.ref;
  const subject = code(name ? `${kind}/${name}` : kind);
  if (outcome === 'crd-refused') {
    return { tone: 'unknown', headline: `${subject} cannot be judged until ${release} accepts its CRD.` };
  }
  if (outcome === 'undeclared') {
    const fields = count(pruned.filter(failsServerSide).length, 'field');
    return {
      tone: 'bad',
      headline: `${release} refuses server-side apply of ${subject}: it has ${fields} that the CRD does not declare.`,
    };
  }
  if (outcome !== 'stored') {
    const faults = failures.filter((failure) => failure.kind !== 'secondary').length;
    return {
      tone: 'bad',
      headline: `${release} refuses to ${twin ? 'update' : 'create'} ${subject}: ${count(faults, 'fault')}.`,
    };
  }
  const dropped = `drops ${count(pruned.length, 'field')} that the CRD does not declare`;
  if (unjudged.length > 0) {
    const also = pruned.length > 0 ? ` The API server ${dropped}.` : '';
    return {
      tone: 'unknown',
      headline: `Nothing that could be checked refuses ${subject}, but not all of it could be.${also}`,
    };
  }
  const action = `${release} ${twin ? 'updates' : 'creates'} ${subject}`;
  if (refused.has(manifest)) {
    return { tone: 'caution', headline: `${action} with this CRD, but the cluster in the pasted message refused it.` };
  }
  if (resource.refusedAsNew) return { tone: 'caution', headline: `${action}, but would refuse to create it.` };
  const strict = pruned.some(failsServerSide)
    ? '`kubectl apply` and server-side apply refuse'
    : '`kubectl apply` refuses';
  return pruned.length > 0
    ? { tone: 'caution', headline: `${action} under \`oc apply\`, but ${dropped}. ${strict} it instead.` }
    : { tone: 'good', headline: `${action}: it fits its CRD, and no field is dropped.` };
}

function evidenceOf(resource: JudgedResource): string[] {
  const { manifest, failures, pruned, unjudged, twin, skippedTransitions, refusedAsNew } = resource;
  const faults = failures.filter(({ kind }) => kind !== 'secondary');
  const lines = [
    ...faults.slice(0, MOST_FAULTS_SHOWN).map((failure) => sentenceIn(manifest, failure)),
    faults.length > MOST_FAULTS_SHOWN && `And ${count(faults.length - MOST_FAULTS_SHOWN, 'more fault')}.`,
    failures.some(({ detail }) => detail.code === 'rules-not-run') &&
      'The server runs the CEL rules only once these are fixed.',
    pruned.length > 0 &&
      `${resource.outcome === 'undeclared' ? 'Not declared' : 'Dropped'}: ${list(pruned.map(({ path }) => code(formatPath(path))))}.`,
    unjudged.length > 0 && `Not checked: ${list(unjudged, 'and', 3)}.`,
    twin && `Judged as an update of the ${twin.source.role} object in ${code(twin.source.name)}.`,
    refusedAsNew &&
      'An update may keep a faulty value that it does not change. Check it without the old object to see the faults.',
    !twin &&
      skippedTransitions > 0 &&
      'Rules that read `oldSelf` run only in an update. Add the previous or live object to test them.',
  ];
  return lines.filter((line) => typeof line === 'string');
}

export function resourceVerdict(resource: JudgedResource, pasted: Pasted): Located<ResourceVerdict> {
  const { manifest, outcome, failures, pruned, stored, unjudged, twin } = resource;
  return {
    type: 'resource',
    at: manifest.source.firstLineFrom(manifest.span.start),
    object: manifest.ref,
    ...summarise(resource, pasted),
    evidence: evidenceOf(resource),
    clause: `structural-crds#${failures.some(({ kind }) => kind === 'rule') ? 'cel' : 'pruning'}`,
    accepted: outcome === 'stored',
    causes: outcome === 'invalid' ? failures.map(({ field, reason }) => ({ field, reason })) : [],
    server: resource.crd.server.version,
    stored,
    sent: withoutMetadata(manifest.value),
    longIntegers: longIntegers(manifest),
    operation: twin ? 'update' : 'create',
    pruned: pruned.map(({ path }) => formatPath(path)),
    unchecked: unjudged,
  };
}
