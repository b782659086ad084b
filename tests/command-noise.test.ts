// Findings that must not fail a sound pull request, or be said where they do not apply.
import { expect, it } from 'vitest';
import { loadExample } from '../src/examples.ts';
import { command, reportOf, repositoryWith } from './support/command.ts';
import { folderWith } from './support/folders.ts';
import { CHART, CRD, CSV_FILE, edited, IN_RELEASE, KUBEBUILDER } from './support/repositories.ts';

const NEWER = loadExample('structural-crds/needs-newer-release/wrong').inputs[0].text;
const LARGE = `${CRD}                description: ${'long '.repeat(60_000)}\n`;
const RULES = '- apiGroups: [config.openshift.io]\n  resources: [clusterversions]\n  verbs: [get]\n';
const ROLE = `apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: widget}\nrules:\n${RULES}`;
const rulesIn = async (files) =>
  (await reportOf(folderWith(files), '.')).findings.map(({ rule }) => rule.split('/')[1]);

it.each([
  ['needs-newer-release', { 'crd.yaml': NEWER }, { 'crd.yaml': NEWER.replace('metadata:\n', `$&${IN_RELEASE}`) }],
  ['too-large-to-apply', { 'crd.yaml': LARGE }, { ...CHART, 'chart/crds/crd.yaml': LARGE }],
  ['clusterversion-rbac', { ...KUBEBUILDER, 'bundle/manifests/role.yaml': ROLE }, { 'role.yaml': ROLE }],
])('says %s only where it applies', async (rule, applies, elsewhere) => {
  expect(await rulesIn(applies)).toContain(rule);
  expect(await rulesIn(elsewhere)).not.toContain(rule);
});

it("passes a new field in a chart's crds/, with a note", async () => {
  const files = { ...CHART, 'chart/crds/crd.yaml': CRD };
  const folder = repositoryWith(files, { 'chart/crds/crd.yaml': `${CRD}              colour: {type: string}\n` });
  const result = await command(folder, 'check --since HEAD~1 --new-only --fail-on warning --format compact');
  expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/: note: .*helm-never-upgrades/) });
});

it('has init suggest the release that a bundle claims', async () => {
  const files = {
    ...KUBEBUILDER,
    ...edited(KUBEBUILDER, [CSV_FILE, '  version:', '  minKubeVersion: 1.23.0\n  version:']),
  };
  expect((await command(folderWith(files), 'init')).stdout).toMatch(
    /minKubeVersion 1\.23\.0 in .*^# release: "4\.10"$/ms,
  );
  expect((await command(folderWith(CHART), 'init')).stdout).not.toContain('release:');
});
