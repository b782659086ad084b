// What OLM's messages about an install mean, and which field of a bundle each is about.

import { code } from '../../core/wording.ts';
import type { Match } from '../../platform/messages/sentences.ts';
import { kubeMinor, parseMinKube } from '../../platform/olm/min-kube.ts';
import { apiName, findBuiltIn, splitApiVersion, successorOf } from '../../platform/releases/apis.ts';
import { firstReleaseWith } from '../../platform/releases/releases.ts';
import type { Bundle, Meaning, Site } from '../analysis.ts';
import { OLM } from '../wording.ts';
import { meantBy } from './min-kube.ts';

function failedCheck({ clusterChecks }: Bundle, site: Site): boolean {
  return clusterChecks?.some((check) => check.site === site && check.answer === 'no') ?? false;
}

export const atInvalidMinKube: Meaning['locate'] = ({ minKube }) =>
  minKube.state === 'invalid' ? { site: minKube.site, isReported: true } : undefined;

export function explainMinKube({ groups: [wanted = '', server = ''] }: Match): Meaning {
  const version = parseMinKube(wanted);
  const locate: Meaning['locate'] = (bundle) => {
    const { site, text, state } = bundle.minKube;
    return text === wanted ? { site, isReported: state === 'unreachable' || failedCheck(bundle, site) } : undefined;
  };
  if (version && version.major > 1) {
    const meant = meantBy(wanted);
    return {
      rule: 'min-kube-unreachable',
      message: `${OLM} compared \`minKubeVersion\` ${code(wanted)} with Kubernetes ${code(server)}. No Kubernetes will meet it: the field does not take an OpenShift version.`,
      remedy: meant
        ? `For OpenShift ${meant.release}, write ${code(meant.value)}.`
        : 'Write a Kubernetes version, such as `1.25.0`.',
      locate,
    };
  }
  const release = version && firstReleaseWith(kubeMinor(version));
  return {
    rule: 'requirement-unmet',
    message: `The operator stays Pending: it asks for Kubernetes ${code(wanted)}, and the cluster reports ${code(server)}.`,
    remedy: `Update the cluster${release ? ` to ${version.patch > 0 ? 'a recent patch release of ' : ''}OpenShift ${release.openshift} or later` : ''}, or install an older version of the operator.`,
    locate,
  };
}

export function explainNativeApi({ before }: Match): Meaning {
  // In YAML, JSON and `oc describe` alike, the entry's `kind` comes just before its message.
  const kind = /kind\W{1,40}(\w{1,63})\W{1,60}message\W{1,40}$/i.exec(before.replaceAll('\n', ' '))?.[1];
  return {
    rule: 'requirement-unmet',
    message: `The cluster does not seem to serve ${kind ? `the kind ${code(kind)}` : 'an API'} that the operator lists in \`nativeAPIs\`. An API that is down gives the same message.`,
    remedy:
      'Look for it in `oc api-resources`, and for a broken API in `oc get apiservices`. If it is absent, install what provides it, or use an operator version made for this release.',
    locate(bundle) {
      const need = bundle.neededApis.find(({ via, api }) => via === 'nativeAPIs' && api.kind === kind);
      return (
        need && {
          site: need.site,
          isReported: need.availability.type === 'nonexistent' || failedCheck(bundle, need.site),
        }
      );
    },
  };
}

export function explainMissingKind({ groups: [apiVersion = '', kind = ''] }: Match): Meaning {
  const api = { ...splitApiVersion(apiVersion), kind };
  const builtIn = findBuiltIn(api);
  const goneFrom = builtIn?.removed ? firstReleaseWith(builtIn.removed) : undefined;
  const successor = builtIn && successorOf(builtIn);
  const found = `A manifest of the bundle could not be installed, because the cluster does not serve ${code(apiName(api))}.`;
  return {
    rule: goneFrom ? 'removed-api' : 'requirement-unmet',
    message: goneFrom ? `${found} It is gone from OpenShift ${goneFrom.openshift} on.` : found,
    remedy: goneFrom
      ? `Install a version of the operator that ships ${successor ? code(apiName(successor)) : 'without it'}.`
      : 'Install what provides that API, or use an operator version made for this release.',
    locate(bundle) {
      const need = bundle.neededApis.find(({ name }) => name === apiName(api));
      return need && { site: need.site, isReported: need.goneFrom !== undefined || failedCheck(bundle, need.site) };
    },
  };
}

export const atUnmetRequirement: Meaning['locate'] = ({ minKube, clusterChecks, neededApis }) => {
  const isBroken = minKube.state === 'invalid' || minKube.state === 'unreachable';
  const culprit =
    clusterChecks?.find(({ answer }) => answer === 'no') ??
    neededApis.find(({ availability }) => availability.type === 'nonexistent');
  const site = isBroken ? minKube.site : culprit?.site;
  return site && { site, isReported: true };
};
