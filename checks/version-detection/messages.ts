// The messages that this convention knows, and what each one means. A summary gives way only to the details of its own table.
import { code } from '../core/wording.ts';
import type { Match, Sentence } from '../platform/messages/sentences.ts';
import type { DecodedRule, Meaning } from './analysis.ts';
import { OLM_V1_WEBHOOKS_FROM } from './model/olm-v1.ts';
import { explainKubeVersion } from './read/chart.ts';
import {
  atInvalidMinKube,
  atUnmetRequirement,
  explainMinKube,
  explainMissingKind,
  explainNativeApi,
} from './read/meanings.ts';
import { OLM, OLM_V1 } from './wording.ts';

const THREE_PARTS = 'Write it as a string of three numbers, such as `"1.25.0"`, and publish the bundle again.';
const UNBLOCK =
  'Update that operator to a version that supports the next release, or uninstall it. Patch updates of the cluster still work.';

function says(rule: DecodedRule, message: string, remedy: string, more?: Partial<Meaning>): () => Meaning {
  return () => ({ rule, message, remedy, ...more });
}

function explainLimit({ groups: [name = '', max = ''] }: Match): Meaning {
  return {
    rule: 'update-blocked',
    message: `${code(name)} sets \`olm.maxOpenShiftVersion\` to ${max}, so the cluster cannot start a minor update past that release. This is by design.`,
    remedy: UNBLOCK,
    locate: ({ csv, max: { entries } }) =>
      entries[0] && name.endsWith(`/${csv.ref.name}`) ? { site: entries[0].site, isReported: false } : undefined,
  };
}

export const INSTALL: Sentence<Meaning>[] = [
  {
    pattern:
      /(?:CSV version requirement not met: )?minKubeVersion \(([^\s)]{1,80})\) > server version \(([^\s)]{1,80})\)/,
    explain: explainMinKube,
  },
  {
    pattern: /CSV version parsing error/,
    explain: says(
      'min-kube-invalid',
      `${OLM} cannot read \`minKubeVersion\`, so the operator stays Pending on every cluster. The message is not about \`spec.version\`.`,
      THREE_PARTS,
      { locate: atInvalidMinKube },
    ),
  },
  {
    pattern: /cannot unmarshal \w{1,10} into Go struct field [\w.]{0,80}minKubeVersion(?: of type string)?/,
    explain: says(
      'min-kube-invalid',
      '`minKubeVersion` is not a string, so the bundle cannot be unpacked. Without quotes, `1.22` is a number.',
      THREE_PARTS,
      { locate: atInvalidMinKube },
    ),
  },
  {
    pattern: /Server version (?:parsing|discovery) error/,
    explain: says(
      'requirement-unmet',
      `${OLM} could not get or read the API server's version, so it counts \`minKubeVersion\` as unmet.`,
      'Run `oc get --raw /version`. It must answer, with three numbers in `gitVersion`.',
    ),
  },
  { pattern: /Native API does not exist/, explain: explainNativeApi },
  {
    pattern: /GroupVersionKind ([\w./-]{1,300}), Kind=(\w{1,63}) not found on the cluster/,
    explain: explainMissingKind,
  },
  {
    pattern:
      /CRD is not present|requires an operator providing an API with group: [\w.-]{1,253}, version: \w{1,30}, kind: (\w{1,63})/,
    explain: ({ groups: [kind] }) => ({
      rule: 'requirement-unmet',
      message: `The operator needs ${kind ? `the API ${code(kind)}` : 'a CRD'} that neither its bundle nor the cluster has, so it does not start.`,
      remedy: 'Install the operator that provides it, or add a catalog that lists that operator.',
    }),
  },
  {
    pattern: /((?:Own|Single|Multi)Namespace|AllNamespaces) InstallModeType not supported/,
    explain: ({ groups: [mode = ''] }) => ({
      rule: 'requirement-unmet',
      message: `The namespace's OperatorGroup asks for the install mode ${code(mode)}, and the operator does not support that one.`,
      remedy:
        "Change `spec.targetNamespaces` of the OperatorGroup to fit the operator's `spec.installModes`. Without that field, it asks for all namespaces.",
    }),
  },
  {
    pattern: /bundle does not support AllNamespaces install mode/,
    explain: says(
      'olmv1-install-mode',
      `${OLM_V1} refused the bundle, because its operator cannot watch all namespaces.`,
      'Install it with a Subscription instead, or use a version that supports `AllNamespaces`.',
    ),
  },
  {
    pattern: /webhookDefinitions are not supported/,
    explain: says(
      'olmv1-webhook',
      `${OLM_V1} refused the bundle, because it has webhooks. A default cluster accepts them from OpenShift ${OLM_V1_WEBHOOKS_FROM} on.`,
      'Install it with a Subscription instead, or update the cluster.',
    ),
  },
  {
    pattern: /RequirementsNotMet|one or more requirements couldn't be found|requirements no longer met/,
    explain: says(
      'requirement-unmet',
      'The cluster lacks something that the operator requires. This message does not say what: it may be `minKubeVersion`, an API, a CRD or a permission.',
      'Run `oc get csv NAME -n NAMESPACE -o yaml`, and read the entries of `status.requirementStatus` that are not `Present`.',
      { isSummary: true, locate: atUnmetRequirement },
    ),
  },
];

export const CLUSTER_UPDATE: Sentence<Meaning>[] = [
  {
    pattern:
      /(?<![\w./+-])([\w./+-]{1,320}) is incompatible with Open[Ss]hift (?:minor )?versions greater than (\d{1,4}\.\d{1,4})/,
    explain: explainLimit,
  },
  { pattern: /maximum supported OCP version for ([\w./+-]{1,320}) is (\d{1,4}\.\d{1,4})/, explain: explainLimit },
  {
    pattern: /(?<![\w./+-])([\w./+-]{1,320}) has invalid olm\.maxOpenShiftVersion properties/,
    explain: ({ groups: [name = ''] }) => ({
      rule: 'max-openshift-invalid',
      message: `${OLM} cannot read the \`olm.maxOpenShiftVersion\` of ${code(name)}, so it blocks every minor update of the cluster.`,
      remedy:
        'The operator needs a release with one value of the form `"4.18"`. Until then, only uninstalling it lifts the block.',
      locate: ({ max: { entries, v0 } }) =>
        v0.state === 'invalid' && entries[0] ? { site: entries[0].site, isReported: true } : undefined,
    }),
  },
  {
    pattern: /Found ClusterExtensions that require upgrades prior to upgrading cluster to version (\d{1,4}\.\d{1,4})/,
    explain: ({ groups: [next] }) => ({
      rule: 'update-blocked',
      message: `A ClusterExtension's bundle sets \`olm.maxOpenShiftVersion\` below ${next}, so the cluster cannot update to that release. This is by design.`,
      remedy: UNBLOCK,
    }),
  },
  {
    pattern:
      /(?:ClusterServiceVersions )?blocking (?:cluster upgrade|minor version upgrades)|IncompatibleOperatorsInstalled/,
    explain: says(
      'update-blocked',
      "An installed operator's `olm.maxOpenShiftVersion` keeps the cluster from starting its next minor update.",
      'Run `oc adm upgrade` to see which one, then update or uninstall it. Patch updates of the cluster still work.',
      { isSummary: true },
    ),
  },
];

export const CATALOG: Sentence<Meaning>[] = [
  {
    pattern: /multiple channel heads found in graph|a unique replacement chain within a channel is required/,
    explain: says(
      'catalog-head',
      'A channel of the catalog has several entries that nothing replaces or skips, so it has no single newest version.',
      'Name each older one in the `replaces` or `skips` of a newer entry. A `skipRange` does not count for this.',
    ),
  },
  {
    pattern: /no channel head found in graph|detected cycle in replaces chain|no channel heads \(entries not replaced/,
    explain: says(
      'catalog-head',
      'The entries of a channel of the catalog replace or skip each other in a circle.',
      'Let each entry replace an older one. Paste the catalog to see which one does not.',
    ),
  },
  {
    pattern: /channel contains one or more stranded bundles/,
    explain: says(
      'catalog-stranded',
      'A channel of the catalog has entries that are not skipped, and that the chain of `replaces` from its head does not reach.',
      'Let the entry that skips a version replace the one before that version. Or add the stranded ones to its `skips`.',
    ),
  },
];

export const VERSION_CHECK: Sentence<Meaning>[] = [
  {
    pattern:
      /clusterversions(?:\.config\.openshift\.io)?(?: "[\w.-]{1,63}")? is forbidden: User "([^"\s]{1,253})" cannot (?:get|list|watch)\b/,
    explain: ({ groups: [user = ''] }) => ({
      rule: 'clusterversion-forbidden',
      message: `${code(user)} may not read ClusterVersion. That object belongs to the whole cluster, and ordinary accounts have no access to it.`,
      remedy:
        'Let the program carry on without the version. Set `minKubeVersion` for the oldest release, and ask API discovery for the APIs that you need. Neither takes a permission.',
    }),
  },
  {
    pattern: /chart requires kubeVersion: ([\s\S]{1,200}?) which is incompatible with Kubernetes (v?\d[\w.+-]{0,80})/,
    explain: explainKubeVersion,
  },
];
