// The messages that OLM prints when an operator holds back a cluster update.
import { code } from '../../core/wording.ts';
import { fixed, type KnownMessage, type Meaning, wrapped } from './known-message.ts';

const UNBLOCK =
  'Update that operator to a version that supports the next release, or uninstall it. Patch updates of the cluster are not affected.';

function explainLimit([name = '', max = '']: (string | undefined)[]): Meaning {
  return {
    rule: 'update-blocked',
    message: `${code(name)} sets \`olm.maxOpenShiftVersion\` to ${max}, so OLM keeps the cluster from starting a minor update past that release. This is by design.`,
    remedy: UNBLOCK,
    locate: ({ csv, max: { entries } }) =>
      entries[0] && name.endsWith(`/${csv.ref.name}`) ? { site: entries[0].site, isReported: false } : undefined,
  };
}

export const UPDATE_MESSAGES: KnownMessage[] = [
  {
    pattern: wrapped(
      /(?<![\w./+-])([\w./+-]{1,320}) is incompatible with Open[Ss]hift (?:minor )?versions greater than (\d{1,4}\.\d{1,4})/,
    ),
    explain: explainLimit,
  },
  {
    pattern: wrapped(/maximum supported OCP version for ([\w./+-]{1,320}) is (\d{1,4}\.\d{1,4})/),
    explain: explainLimit,
  },
  {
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
