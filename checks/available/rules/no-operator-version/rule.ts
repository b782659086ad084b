import type { Problem, Rule } from '../../../core/convention.ts';
import { listAt } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { fixFrom, setField } from '../../../input/edits.ts';
import type { Analysis, Diagnosis, Operator } from '../../analysis.ts';
import { messagesOf } from '../../findings/problems.ts';
import { stopsThere } from '../../wording.ts';

const VERSIONS = ['status', 'versions'];
const NO_VERSIONS = 'The cluster-version operator then has nothing to wait for, and stops the install or update.';
const DECLARE =
  'List `name: operator` with `version: 0.0.1-snapshot` under `status.versions` in the manifest. The release build fills in the real version.';

function inManifest(manifest: Manifest): Problem {
  const isEmpty = listAt(manifest.value, ...VERSIONS).length === 0;
  const entries = [{ name: 'operator', version: '0.0.1-snapshot' }];
  return {
    at: manifest.keySpan(VERSIONS),
    object: manifest.ref,
    path: VERSIONS.join('.'),
    message: isEmpty
      ? `The manifest of ${code(manifest.ref.name)} lists no versions. ${NO_VERSIONS}`
      : `The manifest of ${code(manifest.ref.name)} lists no \`operator\` version, so an update would not wait for the operator itself.`,
    remedy: DECLARE,
    fixes: isEmpty ? fixFrom('List the operator version', false, setField(manifest, VERSIONS, entries)) : [],
  };
}

function inStatus(operator: Operator, { error, pace }: Diagnosis): Problem {
  const { name, at, manifest, form, isGated, isAwaited } = operator;
  // A blank cell is common for a while during an install, and may also have been lost in the paste.
  const isSure = form !== 'table' || (isAwaited && (error !== undefined || pace === 'stuck'));
  return {
    at: manifest?.keySpan(VERSIONS) ?? at,
    ...(manifest && { object: manifest.ref, path: VERSIONS.join('.') }),
    ...((!isSure || isGated === false) && { severity: 'warning' }),
    message: `${code(name)} is Available but reports no \`operator\` version. ${isGated === false ? stopsThere(operator, 'An update') : 'An update waits for that version without end.'}`,
    remedy:
      'During an install, give it time. Otherwise the operator must set the `operator` entry of `status.versions` once the pods that it manages have rolled out.',
  };
}

export default {
  id: 'available/no-operator-version',
  severity: 'error',
  summary: 'No `operator` version in a ClusterOperator manifest or an Available operator.',
  clause: 'operator-version',
  find: (analysis) => [
    ...analysis.releaseManifests.filter(({ version }) => version === '').map(({ manifest }) => inManifest(manifest)),
    ...analysis.clusters.flatMap(({ operators, diagnosis }) =>
      operators
        .filter(({ available, version }) => available === 'True' && version === '')
        .map((each) => inStatus(each, diagnosis)),
    ),
    ...messagesOf(analysis, 'no-versions').map(({ at, name }) => ({
      at,
      message: `This message means that the release manifest of ${code(name)} lists no versions. ${NO_VERSIONS}`,
      remedy: DECLARE,
    })),
  ],
} satisfies Rule<Analysis>;
