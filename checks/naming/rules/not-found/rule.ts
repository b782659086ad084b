import type { Problem, Rule } from '../../../core/convention.ts';
import { code, list, shellWord } from '../../../core/wording.ts';
import type { Analysis, Missing } from '../../analysis.ts';

const LIST_ALL = '`oc get co` lists the names that this cluster has.';

function explain({ word, matches, remark }: Missing): Pick<Problem, 'message' | 'remedy'> {
  const [first] = matches;
  if (remark) return { message: remark, remedy: LIST_ALL };
  if (!first) {
    return {
      message: `This cluster has no ClusterOperator ${code(word)}, and our list of built-in operators has none either. An operator that is installed through OLM usually has none.`,
      remedy: `${LIST_ALL} For an operator from a catalog, use \`oc get csv -A\`.`,
    };
  }
  if (first.name === word) {
    const capability = first.capability ? `, without the capability ${code(first.capability)}` : '';
    return {
      message: `${code(word)} is the right name. It is absent from a cluster that is older than ${first.since}${capability}, or very early in its install.`,
      remedy: '`oc get clusterversion version -o yaml` shows the release and the enabled capabilities.',
    };
  }
  const names = list(
    matches.map(({ name }) => code(name)),
    'or',
  );
  const [kind] = first.matchedBy;
  const meant =
    first.match === 'exact'
      ? `That is ${kind === 'component' ? 'a' : 'the'} ${kind} of ${names}`
      : `You may mean ${names}`;
  return {
    message: `This cluster has no ClusterOperator ${code(word)}. ${meant}.`,
    remedy: `Try ${code(`oc get co ${shellWord(first.name)}`)}.`,
  };
}

export default {
  id: 'naming/not-found',
  severity: 'note',
  summary: 'A ClusterOperator that was asked for and does not exist.',
  clause: 'find-the-owner',
  find: ({ missing }) =>
    missing.filter(({ blamesAffix }) => !blamesAffix).map((each) => ({ at: each.at, ...explain(each) })),
} satisfies Rule<Analysis>;
