import { memoisedWeakly } from '../../core/collections.ts';
import type { Problem, Rule, RuleDescription } from '../../core/convention.ts';
import { formatPath, type Path } from '../../core/json.ts';
import type { Fix } from '../../core/types.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Analysis, Fault, InputCrd } from '../analysis.ts';
import type { Cause } from '../model/crd/cause.ts';

interface Advice {
  /** What to do in the manifest. */
  remedy: string;
  /** What to do in the Go type: a sentence that names the kubebuilder marker or controller-gen flag. */
  inGo?: string;
  /** The remedy is no edit of the text, so it holds for a generated CRD too. */
  remedyLasts?: boolean;
}

/** `name` names the cause's schema node in a sentence, and `key` is the last step of its path. */
export type NamedCause<Code = Cause['code']> = Cause & { code: Code; name: string; key: string };

type ByCode<Words> = { [Code in Cause['code']]?: string | ((cause: NamedCause<Code>) => Words) };

interface CauseWords {
  /** What was found, for each code that the rule reports. */
  messages?: ByCode<string>;
  /** What to do, where the rule's usual advice does not fit. */
  remedies?: ByCode<string | Partial<Advice> | undefined>;
}

export type WordedRule = Rule<Analysis> & CauseWords;

/** Without a remedy of its own, it gets the rule's. */
export interface FoundProblem extends Omit<Problem, 'remedy'> {
  remedy?: string | undefined;
  /** The same for the same fault in each copy of a CRD, where their messages can differ. */
  identity?: string;
}

export interface CauseRule extends RuleDescription, Advice, CauseWords {
  fixes?(cause: Cause, manifest: Manifest, alike: Cause[]): Fix[];
  /** Its `remedies` are about text that a marker holds just as the CRD does. */
  remediesFitGo?: boolean;
  /** Problems of its own, beside the causes. */
  find?(analysis: Analysis): FoundProblem[];
}

/** A problem in a CRD. Without `at`, the key at `path` is underlined. */
export type CrdProblem = Partial<Omit<Problem, 'path' | 'object'>> &
  Pick<Fault, 'otherWay'> & { path: Path; message: string };

interface CrdRule extends CauseRule {
  inspect(crd: InputCrd): Iterable<CrdProblem>;
}

function asUnsafe(fix: Fix): Fix {
  return fix.safe ? { ...fix, safe: false } : fix;
}

function continuing(sentence: string): string {
  return sentence.replace(/^[A-Z](?![A-Z])/, (initial) => initial.toLowerCase());
}

/** In a generated CRD the Go type comes first. */
function remedyOf(generated: boolean, { remedy, inGo, remedyLasts }: Advice): string {
  if (!inGo) return remedy;
  if (!generated) return `${remedy} If the CRD is generated, ${continuing(inGo)}`;
  const bridge = remedyLasts
    ? 'Or'
    : 'Then generate the CRD again, since controller-gen would undo an edit to this file. For a quick trial,';
  return `${inGo} ${bridge} ${continuing(remedy)}`;
}

function problemOf(rule: CauseRule, fault: Fault): Problem {
  const { cause, manifest, alike = [], generated, fixesAreUnsafe, otherWay, problem } = fault;
  const advice = { ...rule, remedy: fault.remedy ?? rule.remedy, inGo: fault.inGo ?? rule.inGo };
  // A CRD that was made from Go has no text but the Go, and its fixes edit that.
  const inGo = (rule.remediesFitGo && fault.remedy) || (advice.inGo ?? advice.remedy);
  const remedy = manifest?.edit ? inGo : remedyOf(generated, advice);
  const fixes = fault.fixes ?? (cause && manifest && rule.fixes?.(cause, manifest, alike)) ?? [];
  const areUnsafe = fixesAreUnsafe || (generated && !manifest?.edit);
  return {
    ...problem,
    remedy: otherWay ? `${otherWay.remedy} Or ${continuing(remedy)}` : remedy,
    fixes: [...(otherWay?.fixes ?? []), ...(areUnsafe ? fixes.map(asUnsafe) : fixes)],
  };
}

/** A rule that reports the causes that it has messages for, and the pasted messages that name its folder. */
export function causeRule(rule: CauseRule): WordedRule {
  const { id, severity, summary, clause, messages, remedies } = rule;
  const ofFault = memoisedWeakly((fault: Fault) => problemOf(rule, fault));
  const find = (analysis: Analysis): Problem[] => [
    ...(rule.find?.(analysis) ?? []).map((found) => ({ ...found, remedy: found.remedy ?? rule.remedy })),
    ...(analysis.faults.get(folderOf(rule)) ?? []).map(ofFault),
  ];
  return { id, severity, summary, clause, messages, remedies, find };
}

export function folderOf({ id }: RuleDescription): string {
  return id.slice(id.indexOf('/') + 1);
}

/** A rule about something in a CRD that a create does not refuse. */
export function crdRule(rule: CrdRule): WordedRule {
  const problemsIn = memoisedWeakly((crd: InputCrd): Problem[] =>
    Array.from(rule.inspect(crd), ({ path, remedy, otherWay, fixes = [], ...found }) => {
      const { manifest, generated } = crd;
      const problem = {
        ...found,
        at: found.at ?? manifest.keySpan(path),
        object: manifest.ref,
        path: formatPath(path),
      };
      return problemOf(rule, { rule: folderOf(rule), manifest, generated, remedy, otherWay, problem, fixes });
    }),
  );
  return causeRule({ ...rule, find: (analysis) => analysis.crds.flatMap(problemsIn) });
}

/** The same words for several codes. */
export function each(words: string, ...codes: Cause['code'][]): ByCode<never> {
  return Object.fromEntries(codes.map((code) => [code, words]));
}
