// Holds a bundle's requirements against what pasted output proves about a cluster.

import { listAt, stringAt } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import { compareMinKube, kubeMinor, parseServerVersion } from '../../platform/olm/min-kube.ts';
import { type Api, apiName, apiVersionOf, isServedOn } from '../../platform/releases/apis.ts';
import { compareMinors, findRelease, minorOf, NEWEST_RELEASE } from '../../platform/releases/releases.ts';
import type { Bundle, Cluster, ClusterCheck, MinKube, NeededApi } from '../analysis.ts';
import { siteOf } from '../sites.ts';
import { isSubresourceKind } from './native-apis.ts';
import { distinctApis, isMisspelt } from './needed-apis.ts';
import { obstacleOn } from './obstacles.ts';
import { backportCondition, olmObstacle } from './releases.ts';

type Judgement = Pick<ClusterCheck, 'answer' | 'reason' | 'blame'>;

function kubernetesOf({ chosen, gitVersion, openshift }: Cluster): string | undefined {
  if (chosen) return chosen.kubernetes;
  const server = parseServerVersion(gitVersion ?? '');
  return server?.major === 1 ? kubeMinor(server) : findRelease(minorOf(openshift ?? ''))?.kubernetes;
}

function judgeMinKube(minKube: MinKube, cluster: Cluster): Judgement {
  const wanted = `\`minKubeVersion\` ${code(minKube.text)}`;
  if (minKube.state === 'missing')
    return { answer: 'yes', reason: 'There is no `minKubeVersion`, so any version will do.' };
  if (minKube.state === 'placeholder') return { answer: 'unknown', reason: `${wanted} is a placeholder.` };
  if (minKube.state !== 'valid') return { answer: 'no', reason: `No cluster meets ${wanted}.`, blame: 'bundle' };
  if (cluster.gitVersion !== undefined) {
    const { met, serverInvalid } = compareMinKube(minKube.text, cluster.gitVersion);
    const server = code(cluster.gitVersion);
    if (serverInvalid)
      return {
        answer: 'no',
        reason: `The server version ${server} cannot be read, so ${wanted} counts as unmet.`,
        blame: 'paste',
      };
    return {
      answer: met ? 'yes' : 'no',
      reason: `The cluster's Kubernetes ${server} ${met ? 'meets' : 'is older than'} ${wanted}.`,
    };
  }
  const kubernetes = kubernetesOf(cluster);
  const order = kubernetes === undefined ? 0 : compareMinors(kubernetes, kubeMinor(minKube.version));
  if (kubernetes === undefined || (order === 0 && minKube.version.patch > 0)) {
    return {
      answer: 'unknown',
      reason: `${wanted} is compared with the Kubernetes version, which \`oc version\` shows when you are logged in.`,
    };
  }
  const runs = `${cluster.openshift ? `OpenShift ${code(cluster.openshift)}` : 'The cluster'} runs Kubernetes ${kubernetes}`;
  return {
    answer: order < 0 ? 'no' : 'yes',
    reason: `${runs}, which ${order < 0 ? 'is older than' : 'meets'} ${wanted}.`,
  };
}

function judgeByListings(api: Api, { resources, groupVersions, failedGroups }: Cluster): Judgement | undefined {
  const name = code(apiName(api));
  const shown = resources?.listed.get(`${api.group} ${api.kind}`);
  if (shown === api.version) return { answer: 'yes', reason: `\`api-resources\` lists ${name}.` };
  if (failedGroups.has(api.group)) {
    return {
      answer: 'unknown',
      reason: `Discovery of ${code(api.group)} failed, so it may hold ${name}. It counts as absent for as long as that lasts.`,
    };
  }
  if (groupVersions?.isWhole && !groupVersions.listed.has(apiVersionOf(api))) {
    return {
      answer: 'no',
      reason: `The cluster does not serve ${name}: \`api-versions\` has no ${code(apiVersionOf(api))}.`,
    };
  }
  if (resources?.isWhole && shown === undefined && !isSubresourceKind(api.kind)) {
    return {
      answer: 'no',
      reason: `The cluster does not serve ${name}: \`api-resources\` has no such kind in that group.`,
    };
  }
  return undefined;
}

function judgeByVersion({ availability, name }: NeededApi, cluster: Cluster): Judgement | undefined {
  const kubernetes = kubernetesOf(cluster);
  if (kubernetes === undefined) return undefined;
  if (availability.type === 'nonexistent' && compareMinors(kubernetes, NEWEST_RELEASE.kubernetes) <= 0) {
    return { answer: 'no', reason: `Kubernetes ${kubernetes} does not serve ${code(name)}.` };
  }
  if (availability.type !== 'built-in') return undefined;
  const isServed = isServedOn(availability.api, kubernetes);
  const { onlyOnOpenShift, isOptional } = availability.api;
  if ((onlyOnOpenShift && !cluster.openshift) || (isOptional && isServed)) return undefined;
  const release = onlyOnOpenShift ? `OpenShift ${minorOf(cluster.openshift ?? '')}` : `Kubernetes ${kubernetes}`;
  // Past the data, only a removal that has already happened is certain.
  const isGoneForGood = compareMinors(availability.api.removed ?? '99.0', NEWEST_RELEASE.kubernetes) <= 0;
  if (compareMinors(kubernetes, NEWEST_RELEASE.kubernetes) > 0 && !isGoneForGood) return undefined;
  return {
    answer: isServed ? 'yes' : 'no',
    reason: `${release} ${isServed ? 'serves' : 'does not serve'} ${code(name)}.`,
  };
}

function whyUnproven(api: Api, { resources, groupVersions }: Cluster): Judgement {
  const name = code(apiName(api));
  const ask = `Ask the cluster with \`oc explain\` and its \`--api-version\` flag.`;
  if (resources?.listed.has(`${api.group} ${api.kind}`)) {
    return {
      answer: 'unknown',
      reason: `\`api-resources\` shows at most one version of a kind, so it does not prove or rule out ${name}. ${ask}`,
    };
  }
  const seen = groupVersions?.listed.has(apiVersionOf(api)) ? '`api-versions` lists no kinds, so it' : 'This output';
  return {
    answer: 'unknown',
    reason: `${seen} does not prove that the cluster serves ${name}. ${resources?.isWhole ? ask : 'Paste all of `oc api-resources`.'}`,
  };
}

function judgeApi(need: NeededApi, cluster: Cluster): Judgement {
  const { api } = need;
  if (isMisspelt(need)) {
    return { answer: 'no', reason: `No cluster serves ${code(need.name)}.`, blame: 'bundle' };
  }
  const openshift = minorOf(cluster.openshift ?? '');
  const tooOld = openshift && olmObstacle(need, openshift);
  if (tooOld) return { answer: 'no', reason: tooOld };
  const served = judgeByListings(api, cluster) ?? judgeByVersion(need, cluster) ?? whyUnproven(api, cluster);
  const backport = openshift && served.answer === 'yes' && backportCondition(need, openshift);
  return backport ? { answer: 'unknown', reason: backport } : served;
}

/** A required API that is absent does not stop the install: OLM looks for a provider in the cluster's catalogs. */
function requiredApis({ csv }: Bundle, cluster: Cluster): ClusterCheck[] {
  return ['customresourcedefinitions', 'apiservicedefinitions'].flatMap((section) =>
    listAt(csv.value, 'spec', section, 'required').map((entry, index): ClusterCheck => {
      const [name = '', group, version = '', kind = ''] = ['name', 'group', 'version', 'kind'].map((key) =>
        stringAt(entry, key),
      );
      const api = { group: group ?? name.slice(name.indexOf('.') + 1), version, kind };
      const listed = judgeByListings(api, cluster);
      const reason = `${code(apiName(api))} must come from another operator, installed already or found in the cluster's catalogs.`;
      return {
        site: siteOf(csv, ['spec', section, 'required', index]),
        requirement: code(apiName(api)),
        ...(listed?.answer === 'yes' ? listed : { answer: 'unknown', reason }),
      };
    }),
  );
}

/** Each of these has a finding from another rule. */
function otherObstacle(bundle: Bundle, cluster: Cluster): ClusterCheck[] {
  const obstacle = obstacleOn(bundle, kubernetesOf(cluster));
  if (!obstacle) return [];
  const requirement = { crd: 'its CRDs', kind: 'its kinds', 'install-mode': 'its install modes' }[obstacle.type];
  return [
    {
      site: siteOf(bundle.csv, ['metadata', 'name']),
      requirement,
      answer: 'no',
      reason: obstacle.reason,
      blame: 'bundle',
    },
  ];
}

export function checkCluster(bundle: Bundle, cluster: Cluster): ClusterCheck[] {
  const { minKube } = bundle;
  // A bundle brings the APIs of its own CRDs with it.
  const own = new Set(
    bundle.manifests.map(
      ({ value }) => `${stringAt(value, 'spec', 'group')} ${stringAt(value, 'spec', 'names', 'kind')}`,
    ),
  );
  const needs = distinctApis(bundle.neededApis).filter(({ api }) => !own.has(`${api.group} ${api.kind}`));
  return [
    { site: minKube.site, requirement: '`minKubeVersion`', ...judgeMinKube(minKube, cluster) },
    ...needs.map((need) => ({ site: need.site, requirement: code(need.name), ...judgeApi(need, cluster) })),
    ...requiredApis(bundle, cluster),
    ...otherObstacle(bundle, cluster),
  ];
}
