// What upstream has and our data lacks.
import { isOperatorName } from '../../checks/platform/cluster-operators/catalogue.ts';
import payloadNames from '../../checks/platform/payload/data/names.json' with { type: 'json' };
import { compareMinors, RELEASES } from '../../checks/platform/releases/releases.ts';
import { NEWEST_SERVER } from '../../checks/platform/releases/server-profile.ts';
import type { Clone } from './clone.ts';
import reviewed from './reviewed.json' with { type: 'json' };

export interface Watch {
  repository: string;
  /** One sentence for each addition. */
  find(clone: Clone): string[];
}

function matches(text: string, pattern: RegExp): string[] {
  return [...new Set(Array.from(text.matchAll(pattern), (match) => match[1] ?? ''))];
}

function openShiftReleases(clone: Clone): string[] {
  const refs = clone.git('for-each-ref', '--format=%(objectname) %(refname)') ?? '';
  const branches = Array.from(refs.matchAll(/^(\w+) \S*\/release-(\d+\.\d+)$/gm), ([, commit = '', minor = '']) => ({
    commit,
    minor,
  })).sort((a, b) => compareMinors(a.minor, b.minor));
  if (branches.length === 0) throw new Error('it has no release branches');
  const newestReleased = RELEASES.findLast(({ released }) => released)?.openshift ?? '';
  return branches.flatMap(({ commit, minor }, at) => {
    // Branches for later releases are made early, and follow the one in development commit for commit.
    if (compareMinors(minor, newestReleased) <= 0 || branches[at - 1]?.commit === commit) return [];
    const kubernetes = `1.${/k8s\.io\/api v0\.(\d+)/.exec(clone.read('go.mod', commit))?.[1]}`;
    const known = RELEASES.find(({ openshift }) => openshift === minor);
    if (!known) return `OpenShift ${minor}, on Kubernetes ${kubernetes}, is not in releases.json.`;
    return known.kubernetes === kubernetes
      ? []
      : `OpenShift ${minor} is on Kubernetes ${kubernetes}, not ${known.kubernetes}.`;
  });
}

function kubernetesReleases(clone: Clone): string[] {
  return matches(
    clone.git('for-each-ref', '--format=%(refname)') ?? '',
    /\/(?:release|kubernetes)-(1\.\d+)(?:$|\.\d+(?:$|-beta|-rc))/gm,
  )
    .filter((minor) => compareMinors(minor, NEWEST_SERVER.kubernetes) > 0)
    .map((minor) => `Kubernetes ${minor} is not in server-profile.json.`);
}

function capabilities(clone: Clone): string[] {
  return matches(clone.read('config/v1/types_cluster_version.go'), /ClusterVersionCapability = "([^"]+)"/g)
    .filter((name) => !payloadNames.capabilities.includes(name))
    .map((name) => `The capability ${name} is not in names.json.`);
}

function celLibraries(clone: Clone): string[] {
  const code = clone.read('pkg/cel/environment/base.go').replace(/\/\/.*/g, '');
  return matches(code, /\b((?:library|ext)\.[A-Z]\w*(?:\(\d+\))?|cel\.Optional\w+(?:\(\d+\))?)/g)
    .filter((name) => !reviewed.celLibraries.includes(name))
    .map((name) => `The CEL library ${name} is not in the model.`);
}

function unknownOperators(names: string[]): string[] {
  return names
    .filter((name) => !isOperatorName(name) && !reviewed.noClusterOperators.includes(name))
    .map((name) => `The ClusterOperator ${name} is not in cluster-operators.json.`);
}

/** Each operator of a release is mapped to a Jira component there, whichever repository it comes from. */
function mappedOperators(clone: Clone): string[] {
  const lists = clone.git(
    'grep',
    '-h',
    '-E',
    'Operators: +\\[\\]string',
    'HEAD',
    '--',
    'pkg/components/*/component.go',
  );
  if (lists === undefined) throw new Error('it lists no operators');
  return unknownOperators(matches(lists, /"([^"]+)"/g));
}

/** For any clone: the ClusterOperators that it ships in a release. */
export function shippedOperators(clone: Clone): string[] {
  const files = clone.git('grep', '-l', '^kind: ClusterOperator$', 'HEAD', '--', 'manifests/*.yaml', 'install/*.yaml');
  const documents = matches(files ?? '', /^HEAD:(.*)$/gm).flatMap((path) => clone.read(path).split(/^---/m));
  const operators = documents.filter((text) => /^kind: ClusterOperator$/m.test(text));
  return unknownOperators(
    operators.flatMap((text) => /^metadata:\n(?:(?: .*)?\n)*? {2}name: *["']?([\w.-]+)/m.exec(text)?.[1] ?? []),
  );
}

export const WATCHES: Watch[] = [
  { repository: 'openshift/api', find: openShiftReleases },
  { repository: 'openshift/api', find: capabilities },
  { repository: 'kubernetes/apiserver', find: kubernetesReleases },
  { repository: 'kubernetes/apiserver', find: celLibraries },
  { repository: 'openshift-eng/ci-test-mapping', find: mappedOperators },
];
