// The messages that OLM prints about versions, and what each one means.
import { code } from '../../core/wording.ts';
import { apiName, findBuiltIn, splitApiVersion, successorOf } from '../../platform/releases/apis.ts';
import { firstReleaseWith } from '../../platform/releases/releases.ts';
import type { Bundle, DecodedRule, Site } from '../analysis.ts';
import { meantBy } from '../bundle/min-kube-field.ts';
import { kubeMinor, parseMinKube } from '../olm/min-kube.ts';

export interface Meaning {
  rule: DecodedRule;
  message: string;
  remedy: string;
  /** The field of a bundle beside it that the message is about. `isReported`: a rule already finds that fault there. */
  locate?(bundle: Bundle): { site: Site; isReported: boolean } | undefined;
}

export interface KnownMessage {
  pattern: RegExp;
  /** It only announces the detailed messages of this topic, and says nothing once one of them is there. */
  isSummary?: boolean;
  topic: 'install' | 'update';
  /** `before` is the text that leads up to the message. */
  explain(groups: (string | undefined)[], before: string): Meaning;
}

/** YAML and terminals wrap long messages, so any space may be a line break with an indent. */
function wrapped(pattern: RegExp): RegExp {
  return new RegExp(pattern.source.replaceAll(' ', String.raw`\s{1,80}`), 'g');
}

function failedCheck({ clusterChecks }: Bundle, site: Site): boolean {
  return clusterChecks?.some((check) => check.site === site && check.answer === 'no') ?? false;
}

const atInvalidMinKube: Meaning['locate'] = ({ minKube }) =>
  minKube.state === 'invalid' ? { site: minKube.site, isReported: true } : undefined;

const UNBLOCK =
  'Update that operator to a version that supports the next release, or uninstall it. Patch updates of the cluster are not affected.';

function explainMinKube([wanted = '', server = '']: (string | undefined)[]): Meaning {
  const version = parseMinKube(wanted);
  const locate: Meaning['locate'] = (bundle) => {
    const { site, text, state } = bundle.minKube;
    return text === wanted ? { site, isReported: state === 'unreachable' || failedCheck(bundle, site) } : undefined;
  };
  if (version && version.major > 1) {
    const meant = meantBy(wanted);
    return {
      rule: 'min-kube-unreachable',
      message: `OLM compared \`minKubeVersion\` ${code(wanted)} with Kubernetes ${code(server)}. No Kubernetes will meet it: the field does not take an OpenShift version.`,
      remedy: meant
        ? `For OpenShift ${meant.release}, write ${code(meant.value)}.`
        : 'Write a Kubernetes version, such as `1.25.0`.',
      locate,
    };
  }
  const release = version && firstReleaseWith(kubeMinor(version));
  return {
    rule: 'requirement-unmet',
    message: `OLM keeps the CSV Pending: it asks for Kubernetes ${code(wanted)}, and the cluster reports ${code(server)}.`,
    remedy: `Update the cluster${release ? ` to ${version.patch > 0 ? 'a recent z-stream of ' : ''}OpenShift ${release.openshift} or later` : ''}, or install an older version of the operator.`,
    locate,
  };
}

function explainNativeApi(_: unknown, before: string): Meaning {
  // In YAML, JSON and `oc describe` alike, the entry's `kind` comes just before its message.
  const kind = /kind\W{1,40}(\w{1,63})\W{1,60}message\W{1,40}$/i.exec(before)?.[1];
  return {
    rule: 'requirement-unmet',
    message: `OLM did not find ${kind ? `the kind ${code(kind)}` : 'an API'} that the CSV lists in \`nativeAPIs\`. A failed discovery call gives the same message.`,
    remedy:
      'Look for it in `oc api-resources`, and for a broken API in `oc get apiservices`. If it is absent, install what provides it, or use an operator version made for this release.',
    locate(bundle) {
      const need = bundle.neededApis.find(({ via, api }) => via === 'nativeAPIs' && api.kind === kind);
      return (
        need && { site: need.site, isReported: need.standing.type === 'nonexistent' || failedCheck(bundle, need.site) }
      );
    },
  };
}

function explainMissingKind([apiVersion = '', kind = '']: (string | undefined)[]): Meaning {
  const api = { ...splitApiVersion(apiVersion), kind };
  const builtIn = findBuiltIn(api);
  const goneFrom = builtIn?.removed ? firstReleaseWith(builtIn.removed) : undefined;
  const successor = builtIn && successorOf(builtIn);
  const found = `OLM could not install a manifest of the bundle, because the cluster does not serve ${code(apiName(api))}.`;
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

function explainLimit([name = '', max = '']: (string | undefined)[]): Meaning {
  return {
    rule: 'update-blocked',
    message: `${code(name)} sets \`olm.maxOpenShiftVersion\` to ${max}, so OLM keeps the cluster from starting a minor update past that release. This is by design.`,
    remedy: UNBLOCK,
    locate: ({ csv, max: { entries } }) =>
      entries[0] && name.endsWith(`/${csv.ref.name}`) ? { site: entries[0].site, isReported: false } : undefined,
  };
}

function fixed(rule: DecodedRule, message: string, remedy: string, locate?: Meaning['locate']): () => Meaning {
  return () => ({ rule, message, remedy, locate });
}

const THREE_PARTS = 'Write it as a string of three numbers, such as `"1.25.0"`, and publish the bundle again.';

export const KNOWN_MESSAGES: KnownMessage[] = [
  {
    topic: 'install',
    pattern: wrapped(
      /(?:CSV version requirement not met: )?minKubeVersion \(([^\s)]{1,80})\) (?:>|\\u003e|&gt;) server version \(([^\s)]{1,80})\)/,
    ),
    explain: explainMinKube,
  },
  {
    topic: 'install',
    pattern: wrapped(/CSV version parsing error/),
    explain: fixed(
      'min-kube-invalid',
      "OLM cannot read the CSV's `minKubeVersion`, so it stays Pending on every cluster. The message is not about `spec.version`.",
      THREE_PARTS,
      atInvalidMinKube,
    ),
  },
  {
    topic: 'install',
    pattern: wrapped(/cannot unmarshal \w{1,10} into Go struct field [\w.]{0,80}minKubeVersion(?: of type string)?/),
    explain: fixed(
      'min-kube-invalid',
      "The CSV's `minKubeVersion` is not a string, so the bundle cannot be unpacked. Unquoted, `1.22` is a number.",
      THREE_PARTS,
      atInvalidMinKube,
    ),
  },
  {
    topic: 'install',
    pattern: wrapped(/Server version (?:parsing|discovery) error/),
    explain: fixed(
      'requirement-unmet',
      "OLM could not get or read the API server's version, so it counts `minKubeVersion` as unmet.",
      'Run `oc get --raw /version`: it must answer, with three numbers in `gitVersion`.',
    ),
  },
  { topic: 'install', pattern: wrapped(/Native API does not exist/), explain: explainNativeApi },
  {
    topic: 'install',
    pattern: wrapped(/GroupVersionKind ([\w./-]{1,300}), Kind=(\w{1,63}) not found on the cluster/),
    explain: explainMissingKind,
  },
  {
    topic: 'install',
    isSummary: true,
    pattern: wrapped(
      /RequirementsNotMet|one or more requirements couldn(?:'{1,2}|’)t be found|requirements no longer met/,
    ),
    explain: fixed(
      'requirement-unmet',
      'OLM found a requirement of the CSV unmet. This message does not say which: it may be `minKubeVersion`, a native API, a CRD or a permission.',
      'Run `oc get csv NAME -n NAMESPACE -o yaml`, and read the entries of `status.requirementStatus` that are not `Present`.',
      ({ minKube, clusterChecks, neededApis }) => {
        const isBroken = minKube.state === 'invalid' || minKube.state === 'unreachable';
        const culprit =
          clusterChecks?.find(({ answer }) => answer === 'no') ??
          neededApis.find(({ standing }) => standing.type === 'nonexistent');
        const site = isBroken ? minKube.site : culprit?.site;
        return site && { site, isReported: true };
      },
    ),
  },
  {
    topic: 'update',
    pattern: wrapped(
      /(?<![\w./+-])([\w./+-]{1,320}) is incompatible with Open[Ss]hift (?:minor )?versions greater than (\d{1,4}\.\d{1,4})/,
    ),
    explain: explainLimit,
  },
  {
    topic: 'update',
    pattern: wrapped(/maximum supported OCP version for ([\w./+-]{1,320}) is (\d{1,4}\.\d{1,4})/),
    explain: explainLimit,
  },
  {
    topic: 'update',
    pattern: wrapped(/(?<![\w./+-])([\w./+-]{1,320}) has invalid olm\.maxOpenShiftVersion properties/),
    explain: ([name = '']) => ({
      rule: 'max-openshift-invalid',
      message: `OLM cannot read the \`olm.maxOpenShiftVersion\` of ${code(name)}, so it blocks every minor update of the cluster.`,
      remedy:
        'The operator needs a release with one value of the form `"4.18"`. Until then, only uninstalling it lifts the block.',
      locate: ({ max: { entries, v0 } }) =>
        v0.state === 'invalid' && entries[0] ? { site: entries[0].site, isReported: true } : undefined,
    }),
  },
  {
    topic: 'update',
    pattern: wrapped(
      /Found ClusterExtensions that require upgrades prior to upgrading cluster to version (\d{1,4}\.\d{1,4})/,
    ),
    explain: ([next]) => ({
      rule: 'update-blocked',
      message: `A ClusterExtension's bundle sets \`olm.maxOpenShiftVersion\` below ${next}, so OLM v1 keeps the cluster from updating to it. This is by design.`,
      remedy: UNBLOCK,
    }),
  },
  {
    topic: 'update',
    isSummary: true,
    pattern: wrapped(
      /(?:ClusterServiceVersions )?blocking (?:cluster upgrade|minor version upgrades)|IncompatibleOperatorsInstalled/,
    ),
    explain: fixed(
      'update-blocked',
      "An installed operator's `olm.maxOpenShiftVersion` keeps the cluster from starting its next minor update.",
      'Run `oc adm upgrade` to see which one, then update or uninstall it. Patch updates of the cluster are not affected.',
    ),
  },
];
