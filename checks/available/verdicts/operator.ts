import type { Located } from '../../core/convention.ts';
import { code, shellWord } from '../../core/wording.ts';
import { knownOperator } from '../../platform/cluster-operators/catalogue.ts';
import { describeWriter, writerOf } from '../../platform/cluster-operators/managers.ts';
import { CONDITION_TYPES, type ShownStatus } from '../../platform/cluster-operators/status.ts';
import type { Cluster, Operator } from '../analysis.ts';
import { gateOf } from '../model/gate.ts';
import type { OperatorVerdict } from '../verdict.ts';
import { stated } from '../wording.ts';
import { type Headline, headlineOf } from './headline.ts';

const GOOD = { Available: 'True', Progressing: 'False', Degraded: 'False', Upgradeable: 'True' };

function conditionLines({ conditions }: Operator): string[] {
  return CONDITION_TYPES.flatMap((type) => {
    const { status, reason, message } = conditions[type];
    if (!status || status === GOOD[type] || !(reason || message)) return [];
    return `${stated(type, status)}${reason && `, reason ${code(reason)}`}${message && `: ${code(message)}`}`;
  });
}

function stateLines({ management, stateCommand, isRemovable, available, form }: Operator): string[] {
  if (management) {
    const { state, kind } = management;
    const found = kind
      ? `Its ${code(kind)} resource has ${code(`managementState: ${state}`)}.`
      : `Its reason says that it is ${state}.`;
    return [
      state === 'Removed'
        ? `${found} Available covers only what it is configured to run, which is now nothing.`
        : found,
    ];
  }
  const mayHide = (isRemovable && available === 'True') || available === 'Unknown';
  if (!mayHide || !stateCommand) return [];
  const hidden = available === 'True' ? 'Removed' : 'Unmanaged';
  return [
    `${hidden} cannot be seen from ${form === 'table' ? 'a table' : 'this input'}. \`${stateCommand}\` shows it.`,
  ];
}

function statusesOf({ conditions, version }: ShownStatus): string {
  // Only the two conditions that gate an update are missed when they are absent.
  const shown = CONDITION_TYPES.filter((type) => {
    const { status } = conditions[type];
    return status || (status === '' && (type === 'Available' || type === 'Degraded'));
  });
  const statuses = shown.map((type) => stated(type, conditions[type].status));
  return [...statuses, ...(version && shown.length > 0 ? [`at version ${code(version)}`] : [])].join(', ');
}

function evidenceOf(operator: Operator, { diagnosis: { to } }: Cluster): string[] {
  const { name, behind, unplaced, replaced } = operator;
  const statuses = statusesOf(operator);
  const writer = writerOf(name, operator.managers);
  const known = knownOperator(name);
  const look = code(`oc get co ${shellWord(name)} -o yaml`);
  const lines = [
    statuses && `It reports ${statuses}.`,
    ...conditionLines(operator),
    unplaced && `Some cells of its row cannot be matched to their columns. ${look} shows them.`,
    behind && to && `The cluster is heading for ${code(to)}. Mixed versions are normal during an update.`,
    replaced &&
      `This replaces what line ${replaced.at.source.position(replaced.at.start).line} shows of it: ${statusesOf(replaced)}.`,
    ...stateLines(operator),
    writer && describeWriter(writer),
    operator.exemption === 'unfamiliar' &&
      gateOf(operator).blocksUpdate &&
      'This name is not in our list of built-in operators. If the release ships it, an update would stop there.',
    known &&
      gateOf(operator).blocksUpdate &&
      `Its Deployment is ${code(known.deployment)} in ${code(known.namespace)}, built from ${code(known.repo)}.`,
  ];
  return lines.filter((line): line is string => typeof line === 'string' && line !== '');
}

/** Whoever pastes a removable operator's row by itself is asking why it still looks healthy. */
function headlineFor(operator: Operator, { operators }: Cluster): Headline {
  const said = headlineOf(operator);
  const mayBeRemoved = operator.isRemovable && !operator.management && operator.form === 'table';
  if (!mayBeRemoved || said.tone !== 'good' || operators.length > 1) return said;
  const headline = `${said.headline} Removed cannot be seen from a table, and \`Available=True\` is right either way.`;
  return { headline, tone: 'good', clause: 'available#removed-stays-available' };
}

export function operatorVerdict(operator: Operator, cluster: Cluster): Located<OperatorVerdict> {
  const { at, name, version, available, progressing, degraded, upgradeable, managementState, behind } = operator;
  const { blocksUpdate, blocksMinorStart, alerts } = gateOf(operator);
  return {
    type: 'operator',
    at,
    ...headlineFor(operator, cluster),
    evidence: evidenceOf(operator, cluster),
    object: operator.manifest?.ref ?? {
      apiVersion: 'config.openshift.io/v1',
      kind: 'ClusterOperator',
      namespace: '',
      name,
    },
    ...{ name, version, available, progressing, degraded, upgradeable },
    ...{ blocksUpdate, blocksMinorStart, managementState, behind },
    alerts: alerts.map((alert) => ({ ...alert })),
    writer: writerOf(name, operator.managers),
  };
}
