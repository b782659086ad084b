import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { check } from '../checks/index.ts';
import { commentOn } from '../checks/report/comment.ts';
import { exampleIds, loadExample } from '../src/examples.ts';
import { prepareShare } from '../src/validator/share/prepare.ts';
import { fromFragment } from '../src/work/link.ts';
import { login } from './support/planted-secrets.ts';
import { answerOf, openedLink } from './support/shared-links.ts';
import { ENCODED, LEAKS, PASSWORD } from './support/validator-secrets.ts';

const pasted = (...texts) => ({ inputs: texts.map((text, index) => ({ name: `paste-${index}`, text })), options: {} });

/** Shares `work`, and returns what the link holds, once it is known to hold no password and to give the same answer. */
async function sharedSafely(work, name = '') {
  const { needed } = await prepareShare(work, '');
  const { comment } = needed;
  const { work: opened } = await fromFragment(comment.link);
  expect(opened.inputs).toEqual(needed.inputs);
  expect
    .soft(JSON.stringify([opened, { ...comment, link: '' }]), name)
    .not.toMatch(new RegExp(`${PASSWORD}|${ENCODED}`));
  expect(await answerOf(opened), name).toEqual(await answerOf(work));
  return opened;
}

describe('a link holds no password, and gives the same answer', () => {
  it.each(Object.entries(LEAKS))('with %s', (_, text) => sharedSafely(pasted(text)));

  const leaks = Object.values(LEAKS);
  // Only the command sets `notCompared`.
  const ids = exampleIds().filter((id) => !id.endsWith('/right') && !loadExample(id).options.notCompared);
  const withPassword = (input) => ({ ...input, text: input.text.replace(/^kind: .*\n/gm, `$&login: ${PASSWORD}\n`) });

  /** The first example of each mix of verdict types, so that a new type is covered at once. SHARE_EXAMPLES=all takes all. */
  it('in and beside the objects of each type of verdict', async () => {
    const covered = new Set();
    for (const [index, id] of ids.entries()) {
      const { inputs, options } = loadExample(id);
      const { verdicts } = await check(inputs, options);
      const types = [...new Set(verdicts.map(({ type }) => type))].sort().join();
      if (covered.has(types) && process.env.SHARE_EXAMPLES !== 'all') continue;
      covered.add(types);
      const beside = { name: 'more', text: leaks[index % leaks.length] };
      await sharedSafely({ inputs: [...inputs.map(withPassword), beside], options }, id);
    }
    expect(covered.size).toBeGreaterThan(8);
  });

  it('in a live object’s last-applied annotation, which the model reads', async () => {
    const object = (labels, annotations) =>
      JSON.stringify({
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'db', labels, annotations },
        data: { a: PASSWORD },
      });
    const live = object(
      { tier: 'gold' },
      { 'kubectl.kubernetes.io/last-applied-configuration': object({ tier: 'gold' }) },
    );
    await sharedSafely({
      inputs: [
        { name: 'new', text: object({}) },
        { name: 'live', text: live, role: 'live' },
      ],
      options: {},
    });
  });

  it('in a custom resource, of which the verdict holds a copy', () =>
    sharedSafely(
      pasted(
        `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: logins.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {plural: logins, kind: Login}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {word: {type: string}}}}}
`,
        `apiVersion: example.com/v1\nkind: Login\nmetadata: {name: a}\nword: ${PASSWORD}\n`,
      ),
    ));
});

it('keeps an operator’s name where a Secret’s value equals it', async () => {
  const secret = 'apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {user: monitoring}\n';
  const { inputs } = await sharedSafely(pasted('monitoring 4.18.1 False False True 5m\n', secret));
  expect(inputs.map(({ text }) => text.includes('monitoring'))).toEqual([true, false]);
});

it('keeps keys, kinds and line ends, and numbers equal values alike, after those of an earlier link', async () => {
  const text = (a, b, c, note) =>
    `apiVersion: v1\r\nkind: ConfigMap\r\ndata:\r\n  a: ${a} # ${note}\r\n  b: '${b}'\r\n  c: ${c}\r\n  d: hidden-1\r\n  e: "42"\r\n`;
  const { inputs } = await sharedSafely(pasted(text('lorem', 'ipsum', 'lorem', 'dolor sit')));
  expect(inputs[0].text).toBe(text('hidden-2', 'hidden-3', 'hidden-2', '(left out)'));
});

it.each([
  ['word: {type: string, minLength: 12}', 'word: swordfish-swordfish', /word: hidden-\d+x+\n/],
  ['code: {type: integer, minimum: 70000}', 'code: 80417', /code: \d{5}\n/],
  ['token: {type: string, pattern: "^sk-[A-Z]{2}[0-9]+$"}', 'token: sk-ZQ80417', /token: sk-[A-E]{2}\d{5}\n/],
])('puts in a stand-in of the shape that %s needs', async (schema, field, standIn) => {
  const work = { inputs: login(schema, field), options: {} };
  const { inputs, omitted } = await sharedSafely(work);
  expect(inputs[1].text).toMatch(standIn);
  expect(inputs[1].text).not.toContain('80417');
  expect(omitted).toEqual(field.startsWith('word') ? undefined : { standIns: true });
});

it('leaves out a secret on whose exact value the result depends, and says so', async () => {
  const inputs = login(
    'password: {type: string, x-kubernetes-validations: [{rule: "self.contains(\'rdf\')"}]}',
    `password: ${PASSWORD}`,
  );
  const { needed } = await prepareShare({ inputs, options: {} }, '');
  expect(needed.inputs[1].text).not.toContain(PASSWORD);
  expect((await openedLink(needed)).omitted).toEqual({ changesResult: true });
  expect(needed.comment.linkNote).toContain('another result');
});

it('leaves out the value of an annotation that does not change, whatever its name', async () => {
  const text = `apiVersion: v1\nkind: Namespace\nmetadata:\n  name: web\n  annotations: {example.com/hook: ${PASSWORD}}\n`;
  const old = { name: 'old', role: 'previous', text: `${text}  labels: {tier: gold}\n` };
  await sharedSafely({ inputs: [{ name: 'new', text }, old], options: { applier: 'cvo' } });
});

it('keeps a Secret with a syntax error readable', async () => {
  const text = (name, user, word) =>
    `apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${name}\nstringData:\n  user: "${user}"\n   word: ${word}\n`;
  const { inputs } = await sharedSafely(pasted(text('db', 'app', PASSWORD)));
  expect(inputs[0].text).toBe(text('hidden-3', 'hidden-1', 'hidden-2'));
});

describe('a link that is too long', async () => {
  const prose = (seed) => createHash('sha512').update(`${seed}`).digest('base64');
  const fields = Array.from({ length: 120 }, (_, at) => `f${at}: {type: string, description: "${prose(at)}"}`);
  const [crd] = login(fields.join(), '');
  const labels = Array.from({ length: 7 }, (_, at) => `l${at}: a`);
  const namespace = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: web\n';
  const old = { name: 'old', role: 'previous', text: `${namespace}  labels: {${labels}}\n` };
  const work = { inputs: [crd, { name: 'new', text: namespace }, old], options: { applier: 'cvo' } };
  const { verdicts } = await check(work.inputs, work.options);

  it('still replays every verdict by default', async () => {
    const { needed } = await prepareShare(work, '');
    expect(await answerOf(await openedLink(needed))).toEqual(await answerOf(work));
    expect(needed.comment.evidence).toContainEqual(expect.stringContaining('more, at the link'));
  });

  it('has a shorter form that tells both sides what it lacks', async () => {
    const { shorter } = await prepareShare(work, '', { verdict: verdicts[0], index: 0 });
    const opened = await openedLink(shorter);
    expect(opened.omitted).toMatchObject({
      parts: ['Namespace web', 'Namespace web (previous)'],
      descriptions: true,
      verdicts: 1,
      findings: 7,
    });
    expect(shorter.comment.linkNote).toContain('lacks 1 verdict and 7 findings');
    const verdict = (await check(opened.inputs, opened.options)).verdicts.find(({ type }) => type === 'crd');
    expect(JSON.stringify(verdict)).toContain('(left out)');
  });

  it('has a comment that promises more at the link only if the link lacks no result', async () => {
    const { shorter } = await prepareShare(work, '');
    const countsOf = async (checked) => (await answerOf(checked)).map(({ length }) => length);
    const isWhole = String(await countsOf(await openedLink(shorter))) === String(await countsOf(work));
    expect(shorter.comment.evidence.join().includes('at the link')).toBe(isWhole);
    const { evidence } = commentOn(await check(work.inputs, work.options), '', undefined, { findings: 1 });
    expect(evidence).toContainEqual(expect.stringMatching(/^And \d+ more\.$/));
  });
});
