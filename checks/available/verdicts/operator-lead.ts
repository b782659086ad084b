import { code, shellWord } from '../../core/wording.ts';
import { type KnownOperator, knownOperator } from '../../platform/cluster-operators/catalogue.ts';
import type { Cluster, Hold } from '../analysis.ts';
import { patienceMinutes } from '../model/gate.ts';
import { isFault } from '../model/holds.ts';
import { isFalseWhenRemoved, isUnknownWhenUnmanaged } from '../model/operator-status.ts';
import { isUnderWay } from '../model/phase.ts';
import type { Lead } from '../verdict.ts';
import { describePool, stated } from '../wording.ts';
import { lead, NODES } from './lead.ts';

export const NOT_FINISHED = 'has not finished';
const POOLS = { purpose: 'The groups of nodes', command: 'oc get mcp' };
const NODE_REQUESTS = { purpose: 'Nodes that wait to be approved', command: 'oc get csr' };

const needsWorkers = (name: string): boolean =>
  ['ingress', 'machine-api', 'image-registry', 'monitoring'].includes(name);

/** Completes "`NAME` …". */
export function describeHold({ complaint, operator }: Hold): string {
  const { available = null, degraded = null, version } = operator ?? {};
  if (operator && isUnknownWhenUnmanaged(operator)) return 'is Unmanaged';
  if (complaint === 'no-versions') return 'has no versions in its release manifest';
  if (complaint === 'not-available') {
    if (available === '') return 'has not reported that it is available';
    return available === 'Unknown' ? `reports ${stated('Available', available)}` : 'is not available';
  }
  if (complaint === 'degraded')
    return degraded === '' || degraded === 'Unknown' ? `reports ${stated('Degraded', degraded)}` : 'is degraded';
  if (version === '') return 'reports no version';
  return operator?.behind && version ? `is still on ${code(version)}` : NOT_FINISHED;
}

function adviceOnWait({ name, operator }: Hold, { diagnosis, pools }: Cluster): string | null {
  const { deployment, namespace } = knownOperator(name) ?? {};
  const isPinned = diagnosis.progress?.overrides?.some(
    (each) => each.kind === 'Deployment' && each.name === deployment && each.namespace === namespace,
  );
  if (isPinned) return '`spec.overrides` keeps its Deployment from being updated. Remove that override.';
  const operand =
    operator?.version && operator.version === diagnosis.to
      ? [
          'Its own version is the new one, but every other entry of `status.versions` that its manifest names must match too.',
        ]
      : [];
  if (!isUnderWay(diagnosis)) return operand[0] ?? null;
  const usual = `Up to ${patienceMinutes(name)} minutes here is normal.`;
  if (name !== 'machine-config') return [...operand, usual].join(' ');
  const master = pools.filter((pool) => pool.name === 'master' && pool.state === 'updating').map(describePool);
  return ['It restarts the control plane nodes one by one.', usual, ...master].join(' ');
}

function adviceOn(hold: Hold, cluster: Cluster): string | null {
  const { name, operator, complaint } = hold;
  const { phase, error } = cluster.diagnosis;
  if (operator && isUnknownWhenUnmanaged(operator)) return 'Set its `managementState` back to `Managed`.';
  if (operator && (isFalseWhenRemoved(operator) || (operator.managementState === 'Removed' && operator.behind))) {
    return 'It is Removed, and must still report `Available=True` and the new version. If this lasts, it is a bug in the operator.';
  }
  if (phase === 'installing') {
    return needsWorkers(name)
      ? 'It needs worker nodes. Check that they have joined, and that no request of theirs is Pending.'
      : null;
  }
  if (complaint === 'degraded' && phase === 'updating' && !error) {
    return 'An operator is often degraded for some minutes while a node restarts. The update goes on once it recovers.';
  }
  return isFault(hold) ? null : adviceOnWait(hold, cluster);
}

/** The first namespace that its message names, else the main one. */
function podNamespace({ namespace, operandNamespaces }: KnownOperator, message = ''): string {
  const isNamespace = ({ 0: word, index }: RegExpExecArray): boolean =>
    [namespace, ...operandNamespaces].includes(word) ||
    /namespace[ :="']{1,3}$/i.test(message.slice(Math.max(0, index - 12), index)) ||
    /^\/[a-z]/.test(message.slice(index + word.length, index + word.length + 2));
  const named = [...message.matchAll(/(?<![\w-])openshift-[a-z\d-]{1,52}[a-z\d]/g)].find(isNamespace);
  return named?.[0] ?? operandNamespaces[0] ?? namespace;
}

export function operatorLead(hold: Hold, cluster: Cluster): Lead {
  const { name, complaint, operator } = hold;
  const known = knownOperator(name);
  const { Available, Degraded, Progressing } = operator?.conditions ?? {};
  const conditions = {
    'not-available': [Available, Degraded],
    degraded: [Degraded],
    waiting: [Progressing],
    'no-versions': [],
  }[complaint];
  const message = conditions.map((condition) => condition?.message).find(Boolean);
  const isInstall = cluster.diagnosis.phase === 'installing';
  return lead(`${code(name)} ${describeHold(hold)}.`, {
    name,
    message: message ?? conditions[0]?.reason,
    advice: adviceOn(hold, cluster),
    namespace: known?.namespace ?? null,
    component: known?.component ?? null,
    commands: [
      { purpose: 'Its conditions in full', command: `oc describe co ${shellWord(name)}` },
      ...(name === 'machine-config' ? [POOLS, NODES] : isInstall && needsWorkers(name) ? [NODES, NODE_REQUESTS] : []),
      ...(known
        ? [
            { purpose: 'Its pods', command: `oc get pods -n ${podNamespace(known, message)}` },
            {
              purpose: 'Its log',
              command: `oc logs -n ${known.namespace} deployment/${known.deployment} --all-containers`,
            },
          ]
        : []),
    ],
  });
}
