import type { Located } from '../../core/convention.ts';
import type { Span } from '../../core/source.ts';
import { code, list } from '../../core/wording.ts';
import { isOperatorName } from '../../platform/cluster-operators/catalogue.ts';
import { describeWriter, writerOf } from '../../platform/cluster-operators/managers.ts';
import type { Mention, OperatorManifest, WrongName } from '../analysis.ts';
import { exactMatches, findOperators, notListed, type OperatorMatch } from '../model/finder.ts';
import { commandsFor, describeException } from '../model/names.ts';
import { OLM_PARTS } from '../model/other-names.ts';
import { SHORT_NAME_RULE } from '../model/short-name.ts';
import type { NameVerdict } from '../verdict.ts';

type Verdict = Located<NameVerdict>;

const NONE_UNDER_OLM =
  'An operator that is installed from a catalog (through OLM) usually has no ClusterOperator at all.';
const SAME_NAME = 'The operator must write its status under this same name, or an update waits for it without end.';

function knownVerdict(at: Span, operator: OperatorMatch, headline: string, seenManagers: string[] = []): Verdict {
  const { name, repo, deployment, namespace, exception, commands } = operator;
  const fieldManagers = seenManagers.length > 0 ? seenManagers : operator.fieldManagers;
  const writers = seenManagers.length > 0 ? seenManagers : fieldManagers.slice(0, 1);
  const writer = writerOf(
    name,
    writers.map((manager) => ({ name: manager, ownsConditions: true })),
  );
  const rule = exception ? describeException(operator) : `${SHORT_NAME_RULE}.`;
  return {
    type: 'name',
    at,
    headline,
    tone: 'good',
    clause: exception ? 'naming#exceptions' : 'naming#drop-the-affixes',
    evidence: [
      `It is built from ${code(repo)}, and runs as the Deployment ${code(deployment)} in ${code(namespace)}.`,
      rule,
      ...(writer ? [describeWriter(writer)] : []),
    ],
    remarks: [rule, ...(writer?.warning ? [writer.warning] : [])],
    ...{ name, known: true, suggested: false, repo, deployment, namespace, exception },
    fieldManagers: [...fieldManagers],
    commands: commands.map((command) => ({ ...command })),
  };
}

function unknownVerdict(
  at: Span,
  name: string,
  deployment: string | null = null,
  namespace: string | null = null,
): Verdict {
  return {
    type: 'name',
    at,
    headline: `${code(name)} is not in our list of built-in operators. It may be new, retired or an add-on.`,
    tone: 'unknown',
    clause: 'naming#find-the-owner',
    evidence: [],
    remarks: [],
    ...{ name, known: false, suggested: false, repo: null, deployment, namespace, exception: false },
    fieldManagers: [],
    commands: commandsFor(name, deployment, namespace),
  };
}

function ownName(name: string): OperatorMatch | undefined {
  return exactMatches(name).find((operator) => operator.name === name);
}

function headlineFor({ name, repo, matchedBy: [kind] }: OperatorMatch, word: string): string {
  const [asked, own] = [code(word), code(name)];
  if (word === 'olm' || (kind === 'abbreviation' && word.startsWith('olm'))) return `${own} is ${OLM_PARTS.get(name)}.`;
  if (word === name) return `${own} is the ClusterOperator of ${code(repo)}.`;
  if (kind === 'namespace') return `The namespace ${asked} holds the operator that reports as ${own}.`;
  if (kind === 'abbreviation') return `${code(word.toUpperCase())} belongs to the operator that reports as ${own}.`;
  if (kind === 'component') return `${asked} has no ClusterOperator of its own. Its health is reported under ${own}.`;
  return `${asked} reports as the ClusterOperator ${own}.`;
}

/** The same answer as the name finder's. */
export function mentionVerdicts({ at, word, isOperatorName: isPresented, managers }: Mention): Verdict[] {
  const own = ownName(word);
  if (own && (isPresented || word !== 'olm')) return [knownVerdict(at, own, headlineFor(own, word), managers)];
  if (isPresented && !isOperatorName(word)) return [{ ...unknownVerdict(at, word), fieldManagers: managers }];
  const { matches, suggestion, remark } = findOperators(word);
  if (matches.length > 0) {
    return matches.map((match) => {
      if (match.match === 'exact') return knownVerdict(at, match, headlineFor(match, word), managers);
      const headline = `${notListed(word)} You may mean ${code(match.name)}.`;
      return { ...knownVerdict(at, match, headline), suggested: true, tone: 'unknown' };
    });
  }
  const verdict = { ...unknownVerdict(at, suggestion?.name ?? word), headline: remark ?? '' };
  if (!suggestion) return [verdict];
  const remarks = [NONE_UNDER_OLM];
  return [{ ...verdict, suggested: true, evidence: remarks, remarks, commands: [], clause: 'naming#drop-the-affixes' }];
}

function judgeNewName({
  name,
  short,
  nameFaults,
  isSettled,
}: OperatorManifest): Pick<Verdict, 'headline' | 'tone' | 'clause'> | undefined {
  if (nameFaults.length > 0) {
    return { headline: `${code(name)} is not a valid ClusterOperator name.`, tone: 'bad', clause: 'naming#valid-name' };
  }
  if (isSettled) return undefined;
  const clause = 'naming#drop-the-affixes';
  return name === short
    ? {
        headline: `${code(name)} is a valid ClusterOperator name, and none in our list of built-in operators has it.`,
        tone: 'good',
        clause,
      }
    : {
        headline: `${code(name)} is a valid name, but the usual form is ${code(short)}.`,
        tone: 'caution',
        clause,
      };
}

function nameVerdict(operator: OperatorManifest): Verdict {
  const { manifest, name, ownDeployments, borrowed } = operator;
  const at = manifest.valueSpan(['metadata', 'name']);
  const known = ownName(name);
  if (known && borrowed) {
    const headline = `${code(name)} is taken: it is the ClusterOperator of ${code(known.repo)}, not of ${code(borrowed.component)}.`;
    return { ...knownVerdict(at, known, headline), tone: 'caution', clause: 'naming#valid-name', object: manifest.ref };
  }
  if (known) return { ...knownVerdict(at, known, headlineFor(known, name)), object: manifest.ref };
  const ref = ownDeployments[0]?.ref;
  const where = ref && list([code(ref.name), ...(ref.namespace ? [code(ref.namespace)] : [])], 'in');
  return {
    ...unknownVerdict(at, name, ref?.name ?? null, ref?.namespace || null),
    ...judgeNewName(operator),
    evidence: [...(where ? [`The Deployment beside it is ${where}.`] : []), SAME_NAME],
    remarks: [SAME_NAME],
    object: manifest.ref,
  };
}

/** A name is not right while the operator's code uses another. */
export function manifestVerdict(operator: OperatorManifest, wrongNames: WrongName[]): Verdict {
  const verdict = nameVerdict(operator);
  const wrong = wrongNames.find(({ name }) => name === operator.name);
  if (!wrong || verdict.tone !== 'good') return verdict;
  const headline = `The manifest names the ClusterOperator ${code(operator.name)}, but the Go uses ${code(wrong.word)}.`;
  return { ...verdict, headline, tone: 'caution', clause: 'naming#valid-name' };
}
