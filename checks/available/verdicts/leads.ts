import { shellWord } from '../../core/wording.ts';
import { knownOperator } from '../../platform/cluster-operators/catalogue.ts';
import type { Block, Cluster, Diagnosis, Failure, Hold, Pool } from '../analysis.ts';
import { explainFailure } from '../findings/failures.ts';
import { explainBlock } from '../findings/obstacles.ts';
import { isFault } from '../model/holds.ts';
import { isUnderWay } from '../model/phase.ts';
import type { Lead } from '../verdict.ts';
import { describePool } from '../wording.ts';
import { lead, NODES } from './lead.ts';
import { operatorLead } from './operator-lead.ts';

export const MOST_NAMES = 50;

const BOOTSTRAP = lead('Bootstrap did not finish, so the control plane never took over from the bootstrap machine.', {
  advice:
    'Operators that fail at this stage are mostly effects. Check that the control plane machines booted, and can reach the API and pull images.',
  commands: [{ purpose: 'Collect their logs', command: 'openshift-install gather bootstrap' }],
});

const INTERRUPTED =
  'It had begun to restart nodes. A node that does not come back makes other operators fail too, so check the nodes first.';

function poolLead(pool: Pool): Lead {
  const { namespace = null, component = null } = knownOperator('machine-config') ?? {};
  return lead(describePool(pool), {
    ...{ namespace, component, message: pool.message },
    advice: pool.state === 'paused' ? 'Its nodes stay as they are until `spec.paused` is false.' : null,
    commands: [
      { purpose: 'Its state, and any node at fault', command: `oc describe mcp ${shellWord(pool.name)}` },
      NODES,
    ],
  });
}

function failureLead(failure: Failure): Lead {
  const { title, advice, commands } = explainFailure(failure);
  const { namespace, component } = knownOperator(failure.operator ?? '') ?? {
    namespace: 'openshift-cluster-version',
    component: 'Cluster Version Operator',
  };
  return lead(title, {
    name: failure.operator ?? null,
    message: failure.message,
    advice,
    commands,
    namespace,
    component,
  });
}

function blockLead(opening: string, block: Block | undefined): Lead[] {
  if (!block) return [];
  const { cause, advice, commands } = explainBlock(block);
  return [lead(`${opening}, because ${cause}.`, { message: block.message, advice, commands })];
}

/** Those that the update waits for, without the ones that probably fail only because another does. */
export function likelyCauses({ waitingFor }: Diagnosis): Hold[] {
  const causes = waitingFor.filter(({ cause }) => !cause);
  return causes.some(isFault) ? causes.filter((hold) => isFault(hold) || hold.message) : causes;
}

/** An install cannot apply a manifest whose API a failing operator has yet to serve, so there the operators come first. */
export function areFailuresFirst({ phase, waitingFor, failures }: Diagnosis): boolean {
  return failures.length > 0 && (phase !== 'installing' || waitingFor.length === 0);
}

/** Where to look, the most telling place first. */
export function leadsOf(cluster: Cluster): Lead[] {
  const { diagnosis, pools } = cluster;
  const { phase, progress, failures, interrupted, suspects, refusal, minorBlock } = diagnosis;
  const refused = blockLead('The update that was asked for is refused', refusal);
  const own = failures.slice(0, MOST_NAMES).map(failureLead);
  const operators = [
    ...(interrupted ? [{ ...operatorLead(interrupted, cluster), advice: INTERRUPTED }] : []),
    ...[...likelyCauses(diagnosis), ...suspects].slice(0, MOST_NAMES).map((hold) => operatorLead(hold, cluster)),
  ];
  // An update waits for the control plane's pool alone.
  const isInTheWay = ({ name, state }: Pool): boolean =>
    state === 'degraded' || (state === 'paused' && name === 'master');
  return [
    ...(phase === 'refused' ? refused : []),
    ...(progress?.gaveUp === 'bootstrap' ? [BOOTSTRAP] : []),
    ...(areFailuresFirst(diagnosis) ? [...own, ...operators] : [...operators, ...own]),
    ...pools.filter(isInTheWay).slice(0, MOST_NAMES).map(poolLead),
    ...(phase === 'refused' ? [] : refused),
    ...(isUnderWay(diagnosis) ? [] : blockLead('A minor update cannot start', minorBlock)),
  ];
}
