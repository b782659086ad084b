// Runs the command as the `expected.md` of each case does.
import { expect, it } from 'vitest';
import { caseFolder, caseText } from '../support/cases.ts';
import { command } from '../support/command.ts';
import { folderWith } from '../support/folders.ts';

it.each([
  ['argo-force-replace', [], /deletes the object and creates it again/],
  ['argo-helm-hook', [], /deletes the object and creates it again/],
  ['argo-skip', [], /does not apply the manifest/],
  ['argo-tracking', [], /^✓/],
  ['flux-helm-forces', [], /^✓/],
  ['flux-ifnotpresent', ['label-removal/dropped-key-stays'], /`tier`/],
  ['flux-merge', [], /^✓(?!.*removes)/],
  ['ssa-migration-argocd-controller', [], /^✓.*removes `tier`/],
  ['served-version-removed', ['structural-crds/served-version-removed'], /^warning/],
])('%s gives %j', async (name, rules, printed) => {
  const files = caseFolder(`faults/${name}`).map((file) => [file.name.split('/').at(-1), file.text]);
  const args = /`operator-conventions ([^`]*)`/.exec(caseText(`faults/${name}/expected.md`))[1];
  const { stdout } = await command(folderWith(Object.fromEntries(files)), args);
  expect(stdout.match(/(?<=^(?:error|warning) \S+ ).*/gm) ?? []).toEqual(rules);
  expect(stdout).toMatch(printed);
});
