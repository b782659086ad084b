import { code, shellWord } from '../../core/wording.ts';
import type { Failure } from '../analysis.ts';
import type { Lead } from '../verdict.ts';
import { VERSION_COMMANDS } from './obstacles.ts';

// The words for the cluster-version operator's own errors.

interface Explanation {
  /** A sentence that says what is wrong. */
  title: string;
  advice: string;
  commands: Lead['commands'];
}

const STORED_INVALID = {
  title: 'The stored ClusterVersion no longer fits its CRD, so every write to it is refused.',
  advice:
    'This follows a rollback: the newer release wrote a value into `status` that the older CRD does not allow. The cluster-version operator cannot report either, so an update looks stuck while every operator is healthy. Going back a minor release is not supported; ask support before you edit `status`.',
  commands: [
    { purpose: 'Its history and status', command: 'oc get clusterversion version -o yaml' },
    ...VERSION_COMMANDS.slice(1),
  ],
};

const OTHER = {
  title: 'The cluster-version operator reports an error of its own.',
  advice: 'Fix what the message names. `oc adm upgrade` prints it in full, and the cluster tries again by itself.',
  commands: VERSION_COMMANDS,
};

export function explainFailure({ code: kindOfFailure, object, operator }: Failure): Explanation {
  if (kindOfFailure === 'stored-invalid') return STORED_INVALID;
  if (!object) return OTHER;
  const { kind, namespace, name } = object;
  const id = code(namespace ? `${namespace}/${name}` : name);
  const owner = operator ? ` of ${code(operator)}` : '';
  const target = `${kind} ${shellWord(name)}${namespace && ` -n ${namespace}`}`;
  if (kindOfFailure === 'manifest') {
    return {
      title: `The ${kind} ${id}${owner} cannot be applied.`,
      advice:
        'The cluster-version operator’s log has the API server’s answer. An admission webhook that is down is a common cause. The cluster tries again by itself.',
      commands: [
        ...VERSION_COMMANDS.slice(1),
        { purpose: 'The object as it is now', command: `oc describe ${target}` },
      ],
    };
  }
  return {
    title: `The Deployment ${id}${owner} does not roll out.`,
    advice: 'Find out why its new pod is not running. The cluster carries on by itself once it is.',
    commands: [
      { purpose: 'Its conditions', command: `oc describe ${target}` },
      { purpose: 'Its pods', command: `oc get pods -n ${namespace}` },
      { purpose: 'What happened to them', command: `oc get events -n ${namespace}` },
    ],
  };
}
