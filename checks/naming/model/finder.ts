import { groupBy } from '../../core/collections.ts';
import { likelyName } from '../../core/likely-name.ts';
import { code } from '../../core/wording.ts';
import { knownOperator, OTHER_NAMES } from '../../platform/cluster-operators/catalogue.ts';
import { subdomainFaults } from '../../platform/names.ts';
import { type Command, OPERATOR_NAMES, type OperatorNames, repoName } from './names.ts';
import { ABBREVIATIONS, COMPONENTS, OLM_VERSIONS, WITHOUT_CLUSTER_OPERATOR } from './other-names.ts';
import { hasAffix, shortName } from './short-name.ts';

/** In the order in which they settle a tie. */
const NAME_KINDS = [
  'ClusterOperator',
  'repository',
  'Deployment',
  'namespace',
  'field manager',
  'abbreviation',
  'component',
] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export interface OperatorMatch extends OperatorNames {
  /** Which of its names the query matched. */
  matchedBy: NameKind[];
  /** `close` is a likely typing mistake. */
  match: 'exact' | 'partial' | 'close';
}

/** A proposal for a new operator. No such ClusterOperator is known, so there are no commands to inspect it. */
export interface Suggestion {
  name: string;
  commands: Command[];
}

export interface FoundOperators {
  /** The query as it was understood: lower case, without a kind or a URL around it. */
  query: string;
  /** Best first. Partial matches are given only if none is exact. */
  matches: OperatorMatch[];
  suggestion: Suggestion | null;
  /** What else to know of the query, such as why nothing matches it. Code is in backticks. */
  remark: string | null;
}

const LONGEST_QUERY = 300;
/** What a Deployment, a DaemonSet or a StatefulSet adds to make a pod's name. */
const POD_ENDINGS = [/-[a-z\d]{8,10}-[a-z\d]{5}$/, /-(?:[^aeiou-]{5}|\d+)$/];
/** What a build adds to a repository's name: `ose-cluster-dns-rhel9-operator:v4.16`. */
const [IMAGE_PREFIX, IMAGE_BASE, IMAGE_TAG] = [
  /^(?:ose|origin)-(?=.)/,
  /-rhel\d{1,2}(?=-|$)|-container$/g,
  /(?<=\w)(?::[\w.-]+)?(?:@sha256:\w+)?$/,
];
/** A static pod is named after its node. */
const STATIC_POD =
  /^(etcd|kube-apiserver|kube-controller-manager|openshift-kube-scheduler)-(?:ip-\d|.*(?:master|control-plane))/;

interface Spelling {
  text: string;
  kind: NameKind;
  operator: OperatorNames;
}

function spellingsOf(operator: OperatorNames): Spelling[] {
  const { name, repo, deployment, namespace, fieldManagers } = operator;
  const byKind: Record<NameKind, string[]> = {
    ClusterOperator: [name],
    repository: [repoName(repo)],
    Deployment: [deployment],
    namespace: [namespace],
    'field manager': fieldManagers,
    abbreviation: ABBREVIATIONS.get(name) ?? [],
    component: [...(knownOperator(name)?.operandNamespaces ?? []), ...(COMPONENTS.get(name) ?? [])],
  };
  return NAME_KINDS.flatMap((kind) => byKind[kind].map((text) => ({ text, kind, operator })));
}

const SPELLINGS = OPERATOR_NAMES.flatMap(spellingsOf);
const BY_TEXT = groupBy(SPELLINGS, ({ text }) => text);
/** The words that all names share must not count towards a likeness. An abbreviation is too short to have one. */
const BY_STEM = groupBy(
  SPELLINGS.filter(({ kind }) => kind !== 'abbreviation'),
  ({ text }) => shortName(text),
);

function matchesOf(match: OperatorMatch['match'], spellings: Spelling[] = []): OperatorMatch[] {
  const rank = ({ matchedBy }: OperatorMatch): number => NAME_KINDS.findIndex((kind) => matchedBy.includes(kind));
  return Array.from(
    groupBy(spellings, ({ operator }) => operator),
    ([operator, own]) => ({ ...operator, matchedBy: [...new Set(own.map(({ kind }) => kind))], match }),
  ).sort((a, b) => rank(a) - rank(b));
}

/** The operators that go by exactly this name, in any sense. */
export function exactMatches(name: string): OperatorMatch[] {
  return matchesOf('exact', BY_TEXT.get(name));
}

/** The finder has a certain answer for it. */
export function isKnownName(name: string): boolean {
  return BY_TEXT.has(name) || OTHER_NAMES.has(name) || WITHOUT_CLUSTER_OPERATOR.has(name);
}

/** Takes `co/dns`, `openshift/console-operator`, a repository's URL, an image or a pod's name down to the name. */
export function bareName(query: string): string {
  const text = query.trim().slice(0, LONGEST_QUERY).toLowerCase();
  const path = /github\.com[/:][^/]+\/([^/#?]+)/.exec(text)?.[1] ?? text.replace(/\/$/, '');
  const name = repoName(path)
    .replace(/\.git$|[`'"]/g, '')
    .replace(/[\s_]+/g, '-')
    .replace(IMAGE_TAG, '');
  const built = name.replace(IMAGE_PREFIX, '').replace(IMAGE_BASE, '');
  const owners = [...POD_ENDINGS.map((ending) => name.replace(ending, '')), STATIC_POD.exec(name)?.[1] ?? name];
  return [name, built, ...owners].find(isKnownName) ?? built;
}

/** A name that is known, and is no ClusterOperator of the current release. */
export function remarkOnKnown(name: string): string | undefined {
  const other = OTHER_NAMES.get(name);
  if (other === 'add-on') return `${code(name)} is an add-on’s ClusterOperator: no OpenShift release ships it.`;
  if (other === 'retired') return `${code(name)} is a ClusterOperator that only earlier releases shipped.`;
  const ending = WITHOUT_CLUSTER_OPERATOR.get(name);
  return ending && `${code(name)} ${ending}`;
}

/** Our list lacks what is new, what comes from a catalog, and many operands. So this does not say that there is none. */
export function notListed(name: string): string {
  return `${code(name)} is not in our list of built-in operators and their components.`;
}

/** The name finder: from any name of an operator, or a part of one, to all the others. */
export function findOperators(text: string): FoundOperators {
  const query = bareName(text);
  const found = (matches: OperatorMatch[], remark: string | null = null): FoundOperators => ({
    query,
    matches,
    suggestion: null,
    remark,
  });
  if (query === '' || isKnownName(query))
    return found(exactMatches(query), query === 'olm' ? OLM_VERSIONS : remarkOnKnown(query));
  const partial = SPELLINGS.filter((spelling) => spelling.kind !== 'abbreviation' && spelling.text.includes(query));
  if (partial.length > 0) return found(matchesOf('partial', partial));
  const unknown = notListed(query);
  const name = shortName(query);
  const close = BY_TEXT.get(name) ?? BY_STEM.get(likelyName(name, BY_STEM.keys()) ?? '');
  if (close || !hasAffix(query) || isKnownName(name) || subdomainFaults(query).length > 0)
    return found(matchesOf('close', close), unknown);
  const proposal = `By custom, a new operator of that name would call its ClusterOperator ${code(name)}.`;
  return { ...found([], `${unknown} ${proposal}`), suggestion: { name, commands: [] } };
}
