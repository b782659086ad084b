import { createTwoFilesPatch } from 'diff';
import { describe, expect, it } from 'vitest';
import { check } from '../../../index.ts';

const OLD = `apiVersion: v1
kind: Namespace
metadata:
  name: demo
  labels:
    tier: web
    team: storage
`;
const NEW = OLD.replace('    tier: web\n', '');
const patch = (old, next, context, path = 'manifests/a.yaml') =>
  createTwoFilesPatch(`a/${path}`, `b/${path}`, old, next, undefined, undefined, { context }).replace(/^=+\n/, '');
const WHOLE = patch(OLD, NEW, 10);

async function read(text) {
  const { findings, verdicts, skipped } = await check([{ name: 'pasted', text }], { applier: 'cvo' });
  const underlined = ({ line, column, endColumn }) => text.split('\n')[line - 1].slice(column - 1, endColumn - 1);
  return {
    findings,
    verdicts,
    skipped,
    found: findings.map((each) => `${each.rule.split('/')[1]} ${underlined(each)}`),
  };
}

describe('a diff that shows the object', () => {
  it.each([
    ['plain', WHOLE],
    ["with git's headers", `diff --git a/a.yaml b/a.yaml\nindex 1a2b3c4..5d6e7f8 100644\n${WHOLE}`],
    ['without file names', WHOLE.slice(WHOLE.indexOf('@@'))],
    ['without any header', WHOLE.slice(WHOLE.indexOf(' apiVersion'))],
    ['with CRLF', WHOLE.replaceAll('\n', '\r\n')],
    ['fenced, in prose', `Is this safe?\n\n\`\`\`diff\n${WHOLE}\`\`\`\n\n- Thanks\n`],
    ['indented', WHOLE.replace(/^(?=.)/gm, '    ')],
    ['quoted', WHOLE.replace(/^(?=.)/gm, '> ')],
    [
      'as a mailed patch',
      `From 1a2b Mon Sep 17\nSubject: [PATCH] Drop\n\n---\n a.yaml | 1 -\n\ndiff --git a/a.yaml b/a.yaml\n${WHOLE}-- \n2.43.0\n`,
    ],
    ['below apiVersion', patch(OLD, NEW, 4)],
    ['with the kind in the heading', patch(OLD, NEW, 3).replace(/@@\n/, '@@ kind: Namespace\n')],
    ['after a Go file', patch('package a\n', 'package b\n', 3, 'a.go') + WHOLE],
    ['without a final newline', patch(OLD.trimEnd(), NEW.trimEnd(), 10)],
  ])('%s', async (_, text) => {
    const { found, verdicts, findings } = await read(text);
    expect(found).toEqual(['dropped-key-stays tier']);
    expect(findings[0].fixes).toEqual([]);
    expect(verdicts).toMatchObject([{ history: 'diff', staysBehind: { labels: ['tier'] } }]);
  });

  it('keeps the documents of one file apart', async () => {
    const other = (text) => text.replace('demo', 'other');
    const { verdicts } = await read(patch(`${OLD}---\n${other(OLD)}`, `${OLD}---\n${other(NEW)}`, 20));
    expect(verdicts.map(({ object, staysBehind }) => [object.name, staysBehind])).toEqual([
      ['demo', {}],
      ['other', { labels: ['tier'] }],
    ]);
  });

  it('takes a new file as a fresh install, and lists a deleted one', async () => {
    expect((await read(patch('', OLD.replace('web', '1'), 3))).found).toEqual([
      'missing-profile metadata',
      'non-string-value 1',
    ]);
    expect((await read(patch(OLD, '', 3))).found).toEqual([expect.stringMatching(/^unpaired/)]);
  });
});

it.each([
  ['`kind`', patch(OLD, NEW, 2)],
  ['It adds `tier-`', patch(OLD, OLD.replace('tier', 'tier-'), 2)],
  ['`apiVersion`', patch(OLD, NEW, 4).replace('Namespace', 'Widget')],
])('says of a diff that shows too little: %s', async (missing, text) => {
  const { findings, verdicts } = await read(text);
  expect(verdicts).toEqual([]);
  expect(findings).toMatchObject([
    { rule: 'label-removal/incomplete-diff', message: expect.stringContaining(missing) },
  ]);
});

it.each([
  ['00_namespace.yaml', 'If this is the Namespace that its file name suggests, the label `tier` is gone'],
  ['metrics-svc.yaml', 'If this is the Service that'],
])('answers for %s on a stated assumption', async (name, words) => {
  const { findings, verdicts } = await read(patch(OLD, NEW, 2, name));
  expect(verdicts).toMatchObject([{ tone: 'unknown', staysBehind: { labels: ['tier'] } }]);
  expect(findings.map(({ message, remedy }) => message + remedy).sort()).toEqual([
    expect.stringContaining(`git diff -U100000 -- ${name}`),
    expect.stringContaining(words),
  ]);
});

it('reads a second hunk, in the pod template', async () => {
  const hunks = `@@ -1,4 +1,5 @@
 apiVersion: apps/v1
 kind: Deployment
 metadata:
+  namespace: demo
   name: demo
@@ -20,5 +21,4 @@ spec:
       labels:
         app: demo
-        tier: web
     spec:
       containers:
`;
  const { found, verdicts } = await read(`--- a/a.yaml\n+++ b/a.yaml\n${hunks}`);
  expect([found.includes('dropped-key-stays tier'), verdicts[0].tone]).toEqual([true, 'unknown']);
});

it('does not claim a diff of another kind of file', async () => {
  expect((await read(patch('note: a\n', 'note: b\n', 3, 'README.md'))).findings).toMatchObject([
    { rule: 'input/unrecognised' },
  ]);
});
