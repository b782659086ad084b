import fc from 'fast-check';
import { dump } from 'js-yaml';
import { KNOWN_OPERATORS, runLevelOf } from '../../../checks/platform/cluster-operators/catalogue.ts';
import { printDescribe, printJson, printTable, printYaml } from './print.ts';

// An update that walks through the payload's order and stops, and what each command then prints.

export const NAMES = KNOWN_OPERATORS.map(({ name }) => name);
const [OLD, NEW] = ['4.14.10', '4.15.3'];
const FINE = {
  Available: 'True',
  Progressing: 'False',
  Degraded: 'False',
  Upgradeable: 'True',
  age: '3d2h',
  message: '',
};
const UNKNOWN = { Available: 'Unknown', Progressing: 'Unknown', Degraded: 'Unknown' };

/** Each way to stop: what the operator reports, and what the cluster-version operator calls it. */
export const WAYS = {
  'rolling out': ['updating', ({ from }) => ({ version: from, Progressing: 'True' })],
  'never started': ['updating', ({ from }) => ({ version: from })],
  'without a version': ['updating', () => ({ version: '' })],
  'degraded before': ['degraded', ({ from }) => ({ version: from, Degraded: 'True' })],
  'degraded after': ['degraded', () => ({ Degraded: 'True' })],
  'silent on Degraded': ['degraded', () => ({ Degraded: '' })],
  'unavailable before': ['unavailable', ({ from }) => ({ version: from, Available: 'False', Progressing: 'True' })],
  'unavailable after': ['unavailable', () => ({ Available: 'False' })],
  unmanaged: ['unavailable', ({ from }) => ({ version: from, ...UNKNOWN })],
  'new and silent': [
    'unavailable',
    () => ({ version: '', Available: '', Progressing: '', Degraded: '', Upgradeable: '' }),
  ],
};

/** `bystander` is degraded too, if the update has not come to it. An add-on that is down never matters. */
export function stoppedUpdate({ culprit, way, isRollback = false, bystander = undefined, hasAddOn = false }) {
  const versions = isRollback ? { from: NEW, to: OLD } : { from: OLD, to: NEW };
  const [state, report] = WAYS[way];
  const operators = NAMES.map((name) => {
    const isLater = runLevelOf(name) > runLevelOf(culprit);
    const operator = { ...FINE, name, version: isLater ? versions.from : versions.to };
    if (name === culprit) return { ...operator, message: 'Pods are not ready', ...report(versions) };
    return isLater && name === bystander ? { ...operator, Degraded: 'True', message: 'An old complaint' } : operator;
  });
  const addOn = { ...FINE, name: 'acme-backup', version: 'v2.1.0', Available: 'False', message: 'No bucket' };
  return { ...versions, culprit, way, state, operators: hasAddOn ? [addOn, ...operators] : operators };
}

export const stoppedUpdates = fc
  .record({
    culprit: fc.constantFrom(...NAMES),
    way: fc.constantFrom(...Object.keys(WAYS)),
    isRollback: fc.boolean(),
    bystander: fc.constantFrom(undefined, 'machine-config', 'dns', 'monitoring'),
    hasAddOn: fc.boolean(),
  })
  .map(stoppedUpdate);

function progressing({ to, culprit, state }) {
  if (state === 'unavailable') return `Unable to apply ${to}: the cluster operator ${culprit} is not available`;
  if (state === 'degraded')
    return `Unable to apply ${to}: wait has exceeded 40 minutes for these operators: ${culprit}`;
  return `Working towards ${to}: 700 of 859 done (81% complete), waiting on ${culprit}`;
}

function failing({ culprit, state }) {
  if (state === 'updating') return undefined;
  const [reason, words] = state === 'degraded' ? ['Degraded', 'degraded'] : ['NotAvailable', 'not available'];
  return { reason: `ClusterOperator${reason}`, message: `Cluster operator ${culprit} is ${words}` };
}

export function clusterVersion(update) {
  const conditions = [
    { type: 'Available', status: 'True', message: `Done applying ${update.from}` },
    { type: 'Failing', status: failing(update) ? 'True' : 'False', ...failing(update) },
    { type: 'Progressing', status: 'True', message: progressing(update) },
  ];
  const history = [
    { state: 'Partial', version: update.to, startedTime: '2025-03-04T08:00:00Z' },
    { state: 'Completed', version: update.from },
  ];
  const status = { conditions, desired: { version: update.to }, history };
  const type = { apiVersion: 'config.openshift.io/v1', kind: 'ClusterVersion' };
  return { ...type, metadata: { name: 'version' }, spec: { clusterID: 'an-id' }, status };
}

export const versionTable = (update, status = progressing(update)) =>
  `NAME      VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS\nversion   ${update.from}   True        True          5h2m    ${status}\n`;

export const operatorTable = ({ operators }) => printTable(operators, { header: true, message: true });

function admUpgrade(update) {
  const { reason, message } = failing(update) ?? {};
  const failure = reason ? `Failing=True:\n\n  Reason: ${reason}\n  Message: ${message}\n\n` : '';
  return `${failure}info: An upgrade is in progress. ${progressing(update)}\n\nChannel: stable-4.15\n`;
}

/** It names an operator only if that one is failing or says that it is progressing. */
function upgradeStatus({ from, to, operators }) {
  const updating = operators.filter((each) => each.Progressing === 'True').map(({ name }) => name);
  const health = operators.flatMap(({ name, Available, Degraded }) => {
    const state = Available !== 'True' ? 'unavailable' : Degraded === 'True' && 'degraded';
    return state ? `58m18s   Error   API Availability   Cluster Operator ${name} is ${state} (SomeReason)\n` : [];
  });
  return `= Control Plane =
Assessment:      Progressing - Slow
Target Version:  ${to} (from ${from})
${updating.length > 0 ? `Updating:        ${updating.join(', ')}\n` : ''}Completion:      81% (27 operators updated, 1 updating, 5 waiting)
Duration:        5h2m (Est. Time Remaining: 1h9m)

= Update Health =
SINCE    LEVEL   IMPACT             MESSAGE
${health.join('')}`;
}

function mustGatherSummary(update) {
  const lines = update.operators.flatMap(({ name, Available, Degraded, Progressing, message }) => {
    if (Available !== 'True') return `\tclusteroperator/${name} is not available (${message}) because <missing>\n`;
    if (Degraded !== 'False') return `\tclusteroperator/${name} is degraded because ${message}\n`;
    return Progressing === 'False' ? [] : `\tclusteroperator/${name} is progressing: ${message}\n`;
  });
  const version = `Updating to "${update.to}" from "${update.from}" for 5 hours: ${progressing(update)}`;
  return `ClusterID: an-id\nClusterVersion: ${version}\nClusterOperators:\n${lines.join('') || '\tAll healthy and stable\n'}`;
}

const untyped = (object) => JSON.stringify({ ...object, apiVersion: undefined, kind: undefined });
const pasted = (...texts) => texts.map((text, index) => ({ name: `pasted-${index}`, text }));
const found = (files) => Object.entries(files).map(([name, text]) => ({ name, text, discovered: true }));
const vague = (update) =>
  versionTable(update, `Unable to apply ${update.to}: some cluster operators have not yet rolled out`);

/** The operators alone, which cannot show a rollback. */
export const OPERATOR_FORMATS = {
  'oc get co': (update) => pasted(operatorTable(update)),
  'oc get co -o yaml': ({ operators }) => pasted(printYaml(operators)),
  'oc get co -o json': ({ operators }) => pasted(printJson(operators)),
  'oc describe co': ({ operators }) => pasted(printDescribe(operators)),
};

export const FORMATS = {
  'oc get clusterversion': (update) => pasted(versionTable(update)),
  'both tables': (update) => pasted(`${versionTable(update)}\n${operatorTable(update)}`),
  'both tables, with no name in the error': (update) => pasted(operatorTable(update), vague(update)),
  'four commands in one paste': (update) => {
    const pools =
      'NAME     CONFIG               UPDATED   UPDATING   DEGRADED   MACHINECOUNT\nmaster   rendered-master-1a   True   False   False   3   3   3   0   9d\n';
    const outputs = [versionTable(update), operatorTable(update), admUpgrade(update), pools];
    const first = update.culprit.length % outputs.length;
    return pasted([...outputs.slice(first), ...outputs.slice(0, first)].join('$ oc get more\n'));
  },
  'ClusterVersion as YAML': (update) => pasted(dump(clusterVersion(update), { lineWidth: 60 })),
  'oc adm upgrade': (update) => pasted(admUpgrade(update)),
  'oc adm upgrade and its status': (update) => pasted(admUpgrade(update), upgradeStatus(update)),
  'the summary of must-gather': (update) => pasted(mustGatherSummary(update)),
  'a must-gather': (update) =>
    found({
      'cluster-scoped-resources/config.openshift.io/clusteroperators.yaml': printYaml(update.operators),
      'cluster-scoped-resources/config.openshift.io/clusterversions/version.yaml': dump(clusterVersion(update)),
    }),
  'an Insights archive': (update) => {
    const { items } = JSON.parse(printJson(update.operators));
    const operators = items.map((item) => [`config/clusteroperator/${item.metadata.name}.json`, untyped(item)]);
    return found({ ...Object.fromEntries(operators), 'config/version.json': untyped(clusterVersion(update)) });
  },
};

export const statusAlone = (update) => pasted(upgradeStatus(update));
