import { expect, it } from 'vitest';
import { folderWith } from '../../../tests/support/folders.ts';
import { survey } from './survey.ts';

const ROLE = 'kind: Role\n';
const IN_RELEASE = `${ROLE}metadata:\n  annotations:\n    include.release.openshift.io/hypershift: "true"\n`;
const IMPORT = 'import "github.com/openshift/library-go/pkg/operator/resource/resourceapply"\n';

function surveyOf(files) {
  const inputs = Object.entries(files).map(([name, text]) => ({ name, text }));
  return survey(inputs, folderWith(files));
}

const appliersOf = (files) => surveyOf(files).appliers.map(({ applier, paths }) => [applier, ...paths]);

it('lists no folder that one above it covers', () => {
  const files = { 'install/a.yaml': IN_RELEASE, 'install/extra/b.yaml': IN_RELEASE, 'installer/c.yaml': IN_RELEASE };
  expect(appliersOf(files)).toEqual([
    ['cvo', 'install'],
    ['cvo', 'installer'],
  ]);
});

it('takes one copied manifest for no sign of a release', () => {
  expect(appliersOf({ 'deploy/a.yaml': IN_RELEASE, 'deploy/b.yaml': ROLE })).toEqual([]);
});

const EMBEDDED = {
  'go.mod': 'require github.com/openshift/library-go v0.0.0\n',
  'bindata/assets.go': '//go:embed *\n',
  'bindata/rbac/role.yaml': ROLE,
  'bindata/ui.yaml': ROLE,
  'bindata/web.yaml': ROLE,
};

it.each([
  ['only names the library', ''],
  [
    'applies the file with its own client',
    'func a() { role := resourceread.ReadRoleV1OrDie(asset("ui.yaml"))\nclient.Create(ctx, role)\nresourceapply.ApplyRole(ctx, other) }',
  ],
  ['names the file in a comment', 'func a() { resourceapply.ApplyDirectly(ctx, files...) // Not "ui.yaml".\n}'],
])('names no applier where the operator %s', (_, go) => {
  expect(appliersOf({ ...EMBEDDED, 'pkg/sync.go': IMPORT + go })).toEqual([]);
});

it.each([
  [
    'NewStaticResourceController',
    'func a() { c := static.NewStaticResourceController("a", asset, []string{"rbac/role.yaml", "ui.yaml"}, holder()) }',
  ],
  [
    'resourceapply.ApplyDirectly',
    'var files = []string{\n"rbac/role.yaml",\n"ui.yaml",\n}\nfunc a() { resourceapply.ApplyDirectly(ctx, asset, files...) }',
  ],
  [
    'resourceapply.ApplyRole',
    ['rbac/role', 'ui']
      .map(
        (name) =>
          `func a() {\nrole := resourceread.ReadRoleV1OrDie(asset("${name}.yaml"))\nresourceapply.ApplyRole(ctx, c(), role)\n}\n`,
      )
      .join(''),
  ],
])('names library-go for just the files that are given to %s', (call, go) => {
  expect(surveyOf({ ...EMBEDDED, 'pkg/sync.go': IMPORT + go }).appliers).toEqual([
    { applier: 'library-go', paths: ['bindata/rbac', 'bindata/ui.yaml'], because: `pkg/sync.go gives them to ${call}` },
  ]);
});

it('takes from the Makefile only the applier of the folder that it names', () => {
  const { recipes } = surveyOf({
    Makefile: 'deploy:\n\t$(KUSTOMIZE) build ./prod | \\\n\t\tkubectl apply --server-side -f -\n',
    'prod/kustomization.yaml': '',
    'examples/kustomization.yaml': '',
  });
  expect(recipes.map(({ folder, applier }) => [folder, applier])).toEqual([
    ['prod', 'server-side'],
    ['examples', undefined],
  ]);
});
