import fc from 'fast-check';
import { dump } from 'js-yaml';
import { runLevelOf } from '../../../checks/platform/cluster-operators/catalogue.ts';
import { FINE } from './diagnose.ts';
import { NAMES, operatorTable } from './update.ts';

// One pass of the cluster-version operator over operators with several troubles at once, and what it then reports.

const [OLD, NEW] = ['5.0.1', '5.0.2'];

/** What the operator reports, and the error that the pass gets there. */
const TROUBLES = {
  lagging: [{ version: OLD, Progressing: 'True' }, 'updating'],
  idle: [{ version: OLD }, 'updating'],
  versionless: [{ version: '' }, 'updating'],
  'old operand': [{ Progressing: 'True' }, 'updating'],
  unavailable: [{ Available: 'False' }, 'unavailable'],
  unmanaged: [{ version: OLD, Available: 'Unknown', Progressing: 'Unknown', Degraded: 'Unknown' }, 'unavailable'],
  degraded: [{ Degraded: 'True' }, 'degraded'],
  'silent on Degraded': [{ Degraded: '' }, 'degraded'],
  progressing: [{ Progressing: 'True' }, undefined],
};

const WORDS = {
  degraded: ['Degraded', 'degraded'],
  unavailable: ['NotAvailable', 'not available'],
  updating: ['Updating', 'updating versions'],
};

const CROWDED = ['etcd', 'kube-apiserver', 'console', 'ingress', 'dns', 'network', 'machine-config'];

export const scenarios = fc.record({
  mode: fc.constantFrom('install', 'update', 'settled'),
  minutes: fc.constantFrom(5, 35, 45, 95),
  troubles: fc.dictionary(
    fc.constantFrom(...CROWDED, ...CROWDED, ...NAMES),
    fc.constantFrom(...Object.keys(TROUBLES)),
    { maxKeys: 4 },
  ),
  overridden: fc.constantFrom(undefined, undefined, ...CROWDED),
});

/** The operators that fail the pass, by their kind of error. */
function errorsOf({ mode, troubles, overridden }) {
  const failing = Object.entries(troubles)
    .map(([name, trouble]) => ({ name, kind: TROUBLES[trouble][1] }))
    .filter(({ name, kind }) => kind && name !== overridden && !(mode === 'install' && kind === 'updating'));
  const level = mode === 'update' ? Math.min(...failing.map(({ name }) => runLevelOf(name))) : Number.POSITIVE_INFINITY;
  return { level, errors: failing.filter(({ name }) => runLevelOf(name) <= level) };
}

function condensed(errors) {
  return Object.entries(WORDS).flatMap(([kind, [reason, words]]) => {
    const names = errors
      .filter((each) => each.kind === kind)
      .map(({ name }) => name)
      .sort();
    const [s, verb] = names.length > 1 ? ['s', 'are'] : ['', 'is'];
    const message = `Cluster operator${s} ${names.join(', ')} ${verb} ${words}`;
    return names.length > 0 ? { kind, names, reason: `ClusterOperator${s}${reason}`, message } : [];
  });
}

function merged(errors) {
  const message = `Multiple errors are preventing progress:\n* ${errors
    .map((each) => each.message)
    .sort()
    .join('\n* ')}`;
  return errors.length > 1 ? { reason: 'MultipleErrors', message } : errors[0];
}

function summaryOf({ kind, names, reason }) {
  if (!names) return `an unknown error has occurred: ${reason}`;
  if (kind === 'unavailable' && names.length > 1) return 'some cluster operators are not available';
  if (kind === 'updating' || names.length > 1) return `${names.join(', ')} has an unknown error: ${reason}`;
  return `the cluster operator ${names[0]} is ${WORDS[kind][1]}`;
}

function conditionsOf({ mode, minutes }, errors) {
  // An install only reports a degraded operator once nothing else fails.
  const isStarting = mode === 'install' && errors.some(({ kind }) => kind === 'unavailable');
  const all = condensed(isStarting ? errors.filter(({ kind }) => kind !== 'degraded') : errors);
  const error = merged(all);
  const conditions = (Failing, status, message) => ({ Failing, Progressing: { status, message } });
  const working = (words) => `Working towards ${NEW}: 7 of 34 done (20% complete), ${words}`;
  if (!error) return conditions({ status: 'False' }, 'False', `Cluster version is ${NEW}`);
  const failing = ({ reason, message }) => ({ status: 'True', reason, message });
  if (mode !== 'update' && !isStarting)
    return conditions(failing(error), 'False', `Error while reconciling ${NEW}: ${summaryOf(error)}`);
  if (error.kind === 'updating') {
    const late = error.names.filter((name) => minutes > (name === 'machine-config' ? 90 : 30));
    const slow = `waiting on ${late.join(', ')} over ${late.includes('machine-config') ? 90 : 30} minutes which is longer than expected`;
    if (late.length > 0)
      return conditions({ status: 'Unknown', reason: 'SlowClusterOperator', message: slow }, 'True', working(slow));
    return conditions({ status: 'False' }, 'True', working(`waiting on ${error.names.join(', ')}`));
  }
  if (error.kind === 'degraded' && minutes < 40) {
    return conditions({ status: 'False' }, 'True', working(`waiting up to 40 minutes on ${error.names.join(', ')}`));
  }
  const words =
    error.kind === 'degraded'
      ? `wait has exceeded 40 minutes for these operators: ${error.names.join(', ')}`
      : summaryOf(error);
  return conditions(
    failing(merged(all.filter(({ kind }) => kind !== 'updating'))),
    'True',
    `Unable to apply ${NEW}: ${words}`,
  );
}

export function passOf(scenario) {
  const { mode, troubles, overridden } = scenario;
  const { level, errors } = errorsOf(scenario);
  const operators = NAMES.map((name) => {
    const operator = { ...FINE, name, version: NEW, ...TROUBLES[troubles[name]]?.[0] };
    if (runLevelOf(name) > level) return { ...operator, version: OLD, Progressing: 'False' };
    return mode !== 'update' && operator.version === OLD
      ? { ...operator, version: mode === 'install' ? '' : OLD }
      : operator;
  });
  const isDone = mode === 'settled' || errors.length === 0;
  const { Failing, Progressing } = conditionsOf(scenario, errors);
  const Available = { status: isDone || mode === 'update' ? 'True' : 'False' };
  const override = { group: 'config.openshift.io', kind: 'ClusterOperator', name: overridden, unmanaged: true };
  const clusterVersion = dump({
    ...{ apiVersion: 'config.openshift.io/v1', kind: 'ClusterVersion', metadata: { name: 'version' } },
    spec: { overrides: overridden ? [override] : [] },
    status: {
      conditions: Object.entries({ Available, Failing, Progressing }).map(([type, rest]) => ({ ...rest, type })),
      desired: { version: NEW },
      history: [
        { state: isDone ? 'Completed' : 'Partial', version: NEW },
        ...(mode === 'update' ? [{ state: 'Completed', version: OLD }] : []),
      ],
    },
  });
  return {
    ...{ clusterVersion, table: operatorTable({ operators }), isFailing: Failing.status === 'True' },
    phase: isDone ? 'settled' : { install: 'installing', update: 'updating' }[mode],
    // Beside another error, nothing shows a wait for an operand's version.
    waitingOn: errors
      .map(({ name }) => name)
      .filter(
        (name) =>
          troubles[name] !== 'old operand' ||
          new RegExp(`\\s${name}[\\s,']`).test(`${Failing.message} ${Progressing.message} `),
      )
      .sort(),
  };
}
