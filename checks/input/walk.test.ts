import { expect, it } from 'vitest';
import { treeOf, walk } from './walk.ts';

const walkOf = (files, options) =>
  walk(
    treeOf(Object.keys(files), (file) => files[file]),
    options,
  );
const empty = (...names) => Object.fromEntries(names.map((name) => [name, '']));

it('leaves out vendored code, tests and other kinds of file, and says why', async () => {
  const kept = [
    'bundle.Dockerfile',
    'catalog/.indexignore',
    'main.go',
    'manifests/a.yaml',
    'manifests/image-references',
    'test.yaml',
  ];
  const left = [
    'vendor/a/b.yaml',
    'pkg/test-data/a.yaml',
    'pkg/testdata/a.yaml',
    'tests/a.yaml',
    'test/a.yaml',
    'main_test.go',
    'README.md',
    '.git/a.json',
  ];
  const { files, skipped } = await walkOf(empty(...left, ...kept.toReversed()));
  expect(files).toEqual(kept);
  expect(skipped.map(({ file, reason }) => `${file}: ${reason}`)).toEqual([
    'README.md: not YAML, JSON, Go or a Dockerfile',
    'main_test.go: tests',
    'pkg/test-data/: tests',
    'pkg/testdata/: tests',
    'test/: tests',
    'tests/: tests',
    'vendor/: vendored code',
  ]);
});

it('follows nested .gitignore files', async () => {
  const { files } = await walkOf({
    '.gitignore': '/out/\r\n*.gen.yaml\r\n',
    'a/.gitignore': '!keep.gen.yaml\nlocal.yaml',
    ...empty('out/x.yaml', 'a/out/x.yaml', 'a/keep.gen.yaml', 'a/drop.gen.yaml', 'a/local.yaml', 'local.yaml'),
  });
  expect(files).toEqual(['a/keep.gen.yaml', 'a/out/x.yaml', 'local.yaml']);
});

it('keeps a Dockerfile that only a .gitignore speaks against', async () => {
  const tree = { '.gitignore': 'bundle.Dockerfile', ...empty('bundle.Dockerfile') };
  expect((await walkOf(tree)).files).toEqual(['bundle.Dockerfile']);
  expect((await walkOf(tree, { gitIgnores: new Set(['bundle.Dockerfile']) })).files).toEqual([]);
});

it("prefers git's own answer, which knows what is tracked", async () => {
  const tree = { '.gitignore': '*.yaml', ...empty('tracked.yaml', 'out/a.yaml') };
  expect((await walkOf(tree, { gitIgnores: new Set(['out/']) })).files).toEqual(['tracked.yaml']);
});

it.each([
  [
    'a must-gather',
    ['x/cluster-scoped-resources/config.openshift.io/clusteroperators.yaml'],
    ['x/cluster-scoped-resources/config.openshift.io/clusteroperators/dns.yaml', 'x/namespaces/a/core/secrets.yaml'],
  ],
  ['an Insights archive', ['x/config/clusteroperator/dns.json', 'x/config/version.json'], ['x/config/node/a.json']],
])('reads only the state of the cluster from %s', async (name, kept, left) => {
  expect(await walkOf(empty(...left, ...kept))).toEqual({
    files: kept,
    skipped: [{ file: 'x/', line: 1, reason: `the rest of ${name}` }],
  });
});

it('does not take a repository’s own config folder for an archive', async () => {
  const files = ['cluster-scoped-resources/role.yaml', 'config/version.json'];
  expect((await walkOf(empty(...files))).files).toEqual(files);
});
