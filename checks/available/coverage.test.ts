import { describe, expect, it } from 'vitest';
import { row, table } from '../../tests/support/operators/diagnose.ts';
import { printYaml } from '../../tests/support/operators/print.ts';
import { stoppedUpdate } from '../../tests/support/operators/update.ts';
import { check } from '../index.ts';

async function unjudgedLines(text) {
  const { coverage } = await check([{ name: 'pasted', text }]);
  return coverage
    .filter(({ state }) => state === 'not-judged')
    .flatMap(({ line, endLine }) => text.split('\n').slice(line - 1, endLine));
}

const OUTPUTS = {
  'oc adm upgrade': `Cluster version is 4.15.3

Upstream is unset, so the cluster will use an appropriate default.
Channel: stable-4.15 (available channels: candidate-4.15, fast-4.15, stable-4.15)

Recommended updates:

  VERSION     IMAGE
  4.15.9      example.com/release@sha256:${'a'.repeat(64)}

Additional updates which are not recommended, or where the recommended status is "Unknown", for your cluster configuration are available, to view those re-run the command with --include-not-recommended.
`,
  'must-gather': `When opening a support case, bugzilla, or issue please include the following summary data along with any other requested information:
ClusterID: 00000000-0000-4000-8000-000000000000
ClientVersion: 4.15.3
ClusterVersion: Stable at "4.15.3"
ClusterOperators:
\tAll healthy and stable

[must-gather      ] OUT Using must-gather plug-in image: example.com/must-gather
`,
  'the installer':
    'INFO Waiting up to 40m0s for the cluster to initialize...\nINFO Install complete!\nINFO Time elapsed: 38m2s\n',
  'two tables': `$ oc get clusterversion\n${row('4.15.3 True False 9d Cluster version is 4.15.3')}$ oc get co\n${table()}`,
};

describe.each(Object.entries(OUTPUTS))('the output of %s', (_, text) => {
  it.each([
    ['as it is', text],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['quoted', text.replace(/^/gm, '> ')],
  ])('is accounted for %s', async (_, paste) => {
    expect(await unjudgedLines(paste)).toEqual([]);
  });

  it('does not cover an unknown line between two copies of it', async () => {
    const unknown = 'Error: the flux capacitor is not charged';
    expect(await unjudgedLines(`${text}\n${unknown}\n\n${text}`)).toEqual([unknown]);
  });
});

it('never passes the list of a must-gather that was cut off', async () => {
  const text = printYaml(stoppedUpdate({ culprit: 'machine-config', way: 'degraded after' }).operators);
  const name = 'cluster-scoped-resources/config.openshift.io/clusteroperators.yaml';
  for (let end = 200; end < text.lastIndexOf('\nkind:'); end += 997) {
    const { coverage, findings } = await check([{ name, text: text.slice(0, end), discovered: true }]);
    expect(
      coverage.some(({ state }) => state === 'not-judged'),
      `cut at ${end}`,
    ).toBe(true);
    expect(
      findings.map(({ rule }) => rule),
      `cut at ${end}`,
    ).toEqual([expect.stringMatching(/^input\//)]);
  }
});
