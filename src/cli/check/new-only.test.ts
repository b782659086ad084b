import { rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BROKEN, command, NAMESPACE, reportOf, repositoryWith } from '../../../tests/support/command.ts';
import { writeFiles } from '../../../tests/support/folders.ts';
import { CRD, CSV_FILE, KUBEBUILDER } from '../../../tests/support/repositories.ts';

const sound = (name) => NAMESPACE.replace('widget', name);
const faulty = (name) => `${sound(name)}    shards: 3\n`;

it.each([
  ['another object', { a: faulty('a'), b: sound('b') }, { a: sound('a'), b: faulty('b') }],
  ['another object of the file', { b: `${faulty('a')}---\n${sound('b')}` }, { b: `${sound('a')}---\n${faulty('b')}` }],
  ['another copy of the object', { a: faulty('a'), b: sound('a') }, { a: sound('a'), b: faulty('a') }],
  ['an object that is gone', { a: faulty('a').replace('backend', 'front') }, { a: null, b: faulty('b') }],
  ['another file', { a: BROKEN, b: NAMESPACE }, { a: null, b: BROKEN }],
])('does not excuse an error because %s had it', async (_, before, after) => {
  expect(await newErrors(before, after)).toEqual(['b.yaml']);
});

it.each([
  [
    'moved to another file',
    { a: faulty('a'), b: sound('b') },
    { a: sound('c'), b: `${sound('b')}---\n${faulty('a')}` },
  ],
  ['was renamed', { a: faulty('first') }, { a: faulty('second') }],
  ['lies in a renamed file', { a: BROKEN, c: sound('c') }, { a: null, b: BROKEN }],
])('excuses the error of an object that %s', async (_, before, after) => {
  expect(await newErrors(before, after)).toEqual([]);
});

async function newErrors(before, after) {
  const folder = repositoryWith(
    Object.fromEntries(Object.entries(before).map(([name, text]) => [`${name}.yaml`, text])),
  );
  for (const [name, text] of Object.entries(after)) {
    if (text === null) rmSync(`${folder}/${name}.yaml`);
    else writeFiles(folder, { [`${name}.yaml`]: text });
  }
  const { findings } = await reportOf(folder, '. --since HEAD --new-only');
  return findings.flatMap(({ severity, file }) => (severity === 'error' ? file : []));
}

it('reports the key that this change dropped, when it repairs an older one', async () => {
  const labelled = (...keys) => ({ 'ns.yaml': NAMESPACE + keys.map((key) => `    ${key}: x\n`).join('') });
  const folder = repositoryWith(labelled('a', 'b'), labelled('b'), labelled('a'));
  const { findings } = await reportOf(folder, '. --since HEAD~2 --since HEAD~1 --new-only --applier cvo');
  expect(findings).toMatchObject([{ message: expect.stringContaining('`b`') }]);
});

it('says a one-line change to three copies of a CRD once, in about a hundred words', async () => {
  const copies = (pattern) => {
    const crd = CRD.replace('type: integer', `type: string\n                pattern: ${pattern}`);
    return {
      'bundle/manifests/widgets.yaml': crd.replace('metadata:', '$&\n  creationTimestamp: null'),
      'config/crd/bases/widgets.yaml': crd,
      'dist/install.yaml': crd.replace('metadata:', '$&\n  labels: {app: widget}'),
    };
  };
  const owning = KUBEBUILDER[CSV_FILE].replace(
    '  version:',
    '  customresourcedefinitions:\n    owned: [{name: widgets.example.com, version: v1, kind: Widget}]\n$&',
  );
  const folder = repositoryWith({ ...KUBEBUILDER, [CSV_FILE]: owning, ...copies('^[a-z0-9]+$') }, copies('^[a-z]+$'));
  const args = '. --since HEAD~1 --new-only';
  const { findings, verdicts } = await reportOf(folder, args);
  expect(findings).toMatchObject([{ file: 'config/crd/bases/widgets.yaml', alsoAt: [{}, {}] }]);
  expect(verdicts.filter(({ type }) => type === 'crd-update')).toHaveLength(3);
  const printed = async (format) => (await command(folder, `check ${args} --format ${format}`)).stdout;
  for (const format of ['text', 'markdown', 'github']) {
    expect(await printed(format)).toMatch(/Also at.*dist\/install\.yaml/);
    expect(await printed(format)).not.toMatch(/^[✓!✗?] |^verdict |\*\*(?:Good|Caution|Bad)/m);
  }
  expect((await printed('markdown')).match(/\S*\w\S*/g).length).toBeLessThan(130);
  expect(JSON.parse(await printed('sarif')).runs[0].results[0].relatedLocations).toHaveLength(2);
});

it('compares the unchanged copy of a changed CRD with its own past, and spares the other CRDs', async () => {
  const crd = (name) => CRD.replaceAll('widget', name);
  const files = { 'a.yaml': crd('a'), 'b.yaml': crd('bb'), 'new.yaml': CRD, 'old.yaml': CRD.replace('size', 'length') };
  const { findings, verdicts } = await reportOf(
    repositoryWith(files, { 'new.yaml': `# Edited.\n${CRD}` }),
    '. --since HEAD~1 --new-only',
  );
  expect(findings).toEqual([]);
  expect(verdicts.flatMap(({ type, file }) => (type === 'crd-update' ? file : []))).toEqual([
    'a.yaml',
    'new.yaml',
    'old.yaml',
  ]);
});
