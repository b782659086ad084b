import { code, list } from '../../core/wording.ts';
import type { Block, Diagnosis, Obstacle } from '../analysis.ts';
import type { Lead } from '../verdict.ts';

// The words for each thing that keeps an update from starting.

interface Explanation {
  /** Completes "because …". */
  cause: string;
  advice: string;
  commands: Lead['commands'];
}

const CVO_LOG = {
  purpose: 'The cluster-version operator’s log',
  command: 'oc logs -n openshift-cluster-version deployment/cluster-version-operator',
};
const SHOW_VERSION = { purpose: 'The cluster’s own report', command: 'oc adm upgrade' };
export const VERSION_COMMANDS = [SHOW_VERSION, CVO_LOG];
const WITHDRAW = { purpose: 'Withdraw the request', command: 'oc adm upgrade --clear' };
const GATES = {
  purpose: 'The gates and their keys',
  command: 'oc get configmap admin-gates -n openshift-config-managed -o yaml',
};
const UPGRADEABLE = {
  purpose: 'Each operator’s Upgradeable condition',
  command: `oc get co -o 'custom-columns=NAME:.metadata.name,UPGRADEABLE:.status.conditions[?(@.type=="Upgradeable")].status'`,
};
const CHOOSE_AGAIN = {
  advice: 'Withdraw the request, and choose a version that `oc adm upgrade` lists.',
  commands: [WITHDRAW, SHOW_VERSION],
};

const EXPLANATIONS: Record<Obstacle['code'], Explanation> = {
  operator: {
    cause: 'an operator reports `Upgradeable=False`',
    advice: 'Do what that operator’s message asks.',
    commands: [UPGRADEABLE],
  },
  'operator-or-gate': {
    cause: 'an operator reports `Upgradeable=False`, or a gate waits for an administrator',
    advice:
      'Do what the message asks. The cluster does not say whose it is: look for it among the operators’ `Upgradeable` conditions, and then among the gates.',
    commands: [UPGRADEABLE, GATES],
  },
  'admin-ack': {
    cause: 'an administrator has to acknowledge a change first',
    advice:
      'Check what the message asks. Then set the gate’s key to `"true"` in the ConfigMap `admin-acks` in `openshift-config`.',
    commands: [GATES],
  },
  overrides: {
    cause: '`spec.overrides` is set on the ClusterVersion',
    advice:
      'Remove `spec.overrides`. The cluster then takes back those objects, and undoes changes made to them by hand.',
    commands: [
      { purpose: 'The overrides', command: "oc get clusterversion version -o jsonpath='{.spec.overrides}'" },
      {
        purpose: 'Remove them',
        command: `oc patch clusterversion version --type json -p '[{"op":"remove","path":"/spec/overrides"}]'`,
      },
    ],
  },
  updating: {
    cause: 'another update is under way',
    advice: 'Let that update finish first.',
    commands: [SHOW_VERSION],
  },
  deletions: {
    cause: 'objects that the release deletes are not gone yet',
    advice: 'Look at the objects that the message lists. A finalizer usually holds them.',
    commands: VERSION_COMMANDS,
  },
  signature: {
    cause: 'the signature of the release image cannot be verified',
    advice:
      'Check that the image is a signed release, named by digest. A disconnected cluster needs the signature mirrored too.',
    commands: [CVO_LOG, WITHDRAW],
  },
  download: {
    cause: 'the release image cannot be downloaded',
    advice:
      'The cluster keeps trying. Check that its control plane nodes can pull the image: the name, the pull secret, the proxy and any mirror.',
    commands: [{ purpose: 'The pod that downloads it', command: 'oc get pods -n openshift-cluster-version' }, WITHDRAW],
  },
  'wrong-image': { cause: 'the image does not hold a valid release of that version', ...CHOOSE_AGAIN },
  'version-path': { cause: 'the cluster cannot go to that version from this one', ...CHOOSE_AGAIN },
  'not-offered': { cause: '`spec.desiredUpdate` names no update that the cluster offers', ...CHOOSE_AGAIN },
  'etcd-backup': {
    cause: 'etcd has no recent backup yet',
    advice: 'The etcd operator takes one by itself within minutes. If this lasts, look at that operator.',
    commands: [{ purpose: 'Its conditions', command: 'oc describe co etcd' }],
  },
  other: {
    cause: 'one of the cluster’s checks fails',
    advice: 'Fix what the message names. The cluster checks again by itself.',
    commands: VERSION_COMMANDS,
  },
};

/** All the obstacles of a block, as one explanation. */
export function explainBlock({ obstacles }: Pick<Block, 'obstacles'>): Explanation {
  const names = obstacles.flatMap(({ operator }) => (operator ? code(operator) : []));
  const parts = [...new Set(obstacles.map((obstacle) => obstacle.code))].map((kind) =>
    kind === 'operator' && names.length > 0
      ? {
          ...EXPLANATIONS.operator,
          cause: `${list(names, 'and', 4)} ${names.length > 1 ? 'report' : 'reports'} \`Upgradeable=False\``,
        }
      : EXPLANATIONS[kind],
  );
  return {
    cause: parts.map(({ cause }) => cause).join(', and because '),
    advice: [...new Set(parts.map(({ advice }) => advice))].join(' '),
    commands: [...new Set(parts.flatMap(({ commands }) => commands))],
  };
}

/** What `Upgradeable=False` and `spec.overrides` mean for a patch update. */
export function patchOutlook({ progress, minorBlock, overridesRefusePatch }: Diagnosis): string {
  const hasOverrides = progress?.overrides?.length || minorBlock?.obstacles.some((each) => each.code === 'overrides');
  if (!hasOverrides || overridesRefusePatch === false) return 'A patch update can start.';
  return `Up to 4.21, overrides refuse a patch update too${overridesRefusePatch ? ', and so they do here' : ''}.`;
}
