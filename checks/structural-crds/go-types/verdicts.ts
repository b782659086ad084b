// What the verdicts on a generated CRD add to those on any CRD.
import type { Located } from '../../core/convention.ts';
import { code, count, list } from '../../core/wording.ts';
import type { CrdUpdateVerdict, CrdVerdict } from '../verdict.ts';
import type { GoCrd } from './analysis.ts';
import { doubtsOf } from './doubts.ts';
import type { OutsideType } from './schema/node.ts';
import { outlineOf } from './schema/outlines.ts';

type Summary = Pick<CrdVerdict, 'headline' | 'tone' | 'evidence' | 'clause'>;

/** Null: it fails unless an option is set, and nothing shows whether it is. */
function generatorFails({ failures }: GoCrd): boolean | null {
  return failures.length === 0 ? false : failures.every(({ unless }) => unless) ? null : true;
}

/** One marker that does not parse makes the generator drop its whole package. */
function writesNothing({ failures }: GoCrd): boolean {
  return failures.some((failure) => failure.code === 'unreadable-marker');
}

function failureSummary(crd: GoCrd, accepted: boolean): Summary {
  const { failures, kind, generator } = crd;
  const clause = 'structural-crds#from-go';
  const options = [...new Set(failures.flatMap(({ unless }) => (unless ? code(`crd:${unless}=true`) : [])))];
  if (generatorFails(crd) === null) {
    return {
      headline: `Cannot tell: controller-gen fails on ${code(kind.name)} unless it runs with ${list(options)}.`,
      tone: 'unknown',
      evidence: ['Give the Makefile or the committed CRD too, which show the options.'],
      clause,
    };
  }
  const errors = new Set(failures.map(({ at }) => `${at.source.index} ${at.start}`)).size;
  const written = `It still writes a CRD, without the parts at fault, and the API server ${accepted ? 'accepts' : 'refuses'} that one.`;
  return {
    headline: `controller-gen ${generator.version} fails on ${code(kind.name)}, with ${count(errors, 'error')}.`,
    tone: 'bad',
    evidence: [writesNothing(crd) ? 'It writes no CRD for this package.' : written],
    clause,
  };
}

function borrowedTypes({ borrowed }: GoCrd): OutsideType[] {
  return [...borrowed.values()].flatMap(({ types }) => types);
}

function namesOf(types: OutsideType[]): string[] {
  return [...new Set(types.map(({ name }) => code(name)))];
}

/** Nothing shows that the committed schema of an unfamiliar type is really that type's, so a tick says so. */
function withAssumptions(summary: Summary, crd: GoCrd): Summary {
  const assumed = namesOf(borrowedTypes(crd).filter(({ imported }) => !imported || !outlineOf(imported)));
  if (assumed.length === 0 || summary.tone !== 'good') return summary;
  return {
    ...summary,
    headline: `${summary.headline} That is with ${list(assumed, 'and', 2)} as the committed CRD has ${assumed.length > 1 ? 'them' : 'it'}.`,
  };
}

function* provenance(crd: GoCrd): Generator<string> {
  const { generator, kind, committed, copies, patched } = crd;
  const { version, isAssumed } = generator;
  const tool = kind.versions[0].api.isOpenShift ? "OpenShift's controller-gen" : `controller-gen ${version}`;
  const subject = kind.isLoneStruct
    ? `${code(kind.name)} was judged as the \`spec\` of a CRD`
    : `This is the CRD for ${code(kind.name)}`;
  yield `${subject}, as ${tool} would write it.${isAssumed ? ' Nothing among the inputs names a version, so that is the newest recorded.' : ''}`;
  if (patched)
    yield `${code(patched.source.name)} differs and lacks controller-gen's annotation, so it may be patched or kept by hand.`;
  const from = committed?.manifest ?? copies[0];
  const names = namesOf(borrowedTypes(crd));
  if (names.length > 0)
    yield `The schema of ${list(names, 'and', 3)} comes from ${from ? code(from.source.name) : 'the old CRD'}.`;
}

/** A caveat on a verdict that was favourable: it earns no tick. */
function withCaveats<Verdict extends Summary>(verdict: Verdict, caveats: string[]): Verdict {
  if (caveats.length === 0) return verdict;
  if (verdict.tone !== 'good' && verdict.tone !== 'caution')
    return { ...verdict, evidence: [...verdict.evidence, `Not checked: ${list(caveats, 'and', 3)}.`] };
  return {
    ...verdict,
    headline: `${verdict.headline} Not checked: ${list(caveats, 'and', 1)}.`,
    tone: verdict.tone === 'good' ? 'unknown' : verdict.tone,
    evidence: caveats.length > 1 ? [...verdict.evidence, `Not checked: ${list(caveats, 'and', 6)}.`] : verdict.evidence,
  };
}

export function fromGo(verdict: Located<CrdVerdict>, crd: GoCrd): Located<CrdVerdict> {
  const { generator, value } = crd;
  const fails = generatorFails(crd);
  const doubts = [...new Set(doubtsOf(crd).map(({ what }) => what))];
  const summary =
    fails === false ? withAssumptions(withCaveats(verdict, doubts), crd) : failureSummary(crd, verdict.accepted);
  return {
    ...verdict,
    ...summary,
    ...(crd.patched && fails === false && !verdict.accepted && { tone: 'unknown' }),
    evidence: [...summary.evidence, ...provenance(crd)],
    ...(writesNothing(crd) && {
      accepted: false,
      causes: [],
      nonStructural: null,
      explainEmpty: null,
      oldest: null,
      cost: [],
    }),
    ...(fails !== false && { explain: null, releases: [] }),
    unchecked: [...verdict.unchecked, ...doubts],
    generated: fails === false ? value : null,
    generator: { version: generator.version, assumed: generator.isAssumed, fails },
  };
}

export function updateFromGo(verdict: Located<CrdUpdateVerdict>, { notCompared }: GoCrd): Located<CrdUpdateVerdict> {
  return withCaveats(verdict, notCompared);
}
