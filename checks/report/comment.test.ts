import fc from 'fast-check';
import { marked } from 'marked';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, it } from 'vitest';
import { loadExample } from '../../src/examples.ts';
import { code } from '../core/wording.ts';
import { check } from '../index.ts';
import { commentOn, formatComment } from './comment.ts';

const LINK = 'https://example.org/check/#v1.a_b-c';
const COMMENT = {
  verdict: 'The label `tier` stays behind.',
  evidence: ['Upgraded: `gold`', 'Fresh install: absent'],
  remedies: ['Set it to `""`.'],
  linkLabel: 'Open this check',
  link: LINK,
};

it.each([
  [
    'plain',
    `The label \`tier\` stays behind.\n\n- Upgraded: \`gold\`\n- Fresh install: absent\n\nWhat to do: Set it to \`""\`.\n\nOpen this check: ${LINK}`,
  ],
  [
    'jira',
    `The label {{tier}} stays behind.\n\n* Upgraded: {{gold}}\n* Fresh install: absent\n\nWhat to do: Set it to {{""}}.\n\n[Open this check|${LINK}]`,
  ],
])('writes the verdict, evidence, remedy and link as %s', (format, expected) => {
  expect(formatComment(COMMENT, format)).toBe(expected);
});

it('renders from Markdown as paragraphs, a list, code and one link', () => {
  const html = marked.parse(formatComment({ ...COMMENT, subject: 'Symptom: `<empty>` *twice*.' }, 'markdown'));
  expect(html.split('\n')).toEqual([
    '<p>Symptom: <code>&lt;empty&gt;</code> *twice*.</p>',
    '<p>The label <code>tier</code> stays behind.</p>',
    '<ul>',
    '<li>Upgraded: <code>gold</code></li>',
    '<li>Fresh install: absent</li>',
    '</ul>',
    '<p>What to do: Set it to <code>&quot;&quot;</code>.</p>',
    `<p><a href="${LINK}">Open this check</a></p>`,
    '',
  ]);
});

it.each(['missing-type', 'invalid-scope', 'invalid-resource', 'failed-rule'])(
  'gives each cause of %s once',
  async (rule) => {
    const { inputs, options } = loadExample(`structural-crds/${rule}/wrong`);
    const report = await check(inputs, options);
    const refusal = report.verdicts.find(({ tone }) => tone === 'bad');
    const text = formatComment(commentOn(report, LINK, refusal), 'plain');
    expect(refusal.evidence.length).toBeGreaterThan(0);
    for (const line of refusal.evidence) expect(text.split(line.slice(0, 40)), line).toHaveLength(2);
  },
);

it('lists several remedies one by one', () => {
  const html = marked.parse(formatComment({ ...COMMENT, remedies: ['First.', 'Second.'] }, 'markdown'));
  expect(html).toContain('<p>What to do:</p>\n<ul>\n<li>First.</li>\n<li>Second.</li>');
});

describe('a comment says where', async () => {
  const text = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: web\n  labels: {replicas: 3}\n';

  it('a finding is, by object and file', async () => {
    const comment = commentOn(await check([{ name: 'deploy/ns.yaml', text }]), LINK);
    expect(formatComment(comment, 'plain')).toMatch(/web.* in `deploy\/ns\.yaml:5`/);
  });

  it('a verdict is', async () => {
    const report = await check([{ name: 'ns.yaml', text }], { applier: 'cvo' });
    expect(commentOn(report, LINK, report.verdicts[0]).subject).toBe('About `Namespace web` in `ns.yaml:1`:');
  });

  it('something was not checked, and then gives no plain pass', async () => {
    const report = await check([{ name: 'paste', text: `${text.replace('3', 'a')}---\nsome: settings\n` }]);
    expect(formatComment(commentOn(report, LINK), 'plain')).toMatch(
      /no findings in the part.*Not checked: .*on line 7/s,
    );
  });
});

describe('on a table of operators', async () => {
  const text = 'dns 4.18.1 True False False 3h\netcd 4.18.1 False False False 5m\n';
  const report = await check([{ name: 'paste', text }]);
  const diagnosis = report.verdicts.find(({ type }) => type === 'diagnosis');
  const [dns, etcd] = report.verdicts.filter(({ type }) => type === 'operator');

  it('the whole result carries the diagnosis, with its commands', () => {
    const comment = commentOn(report, LINK);
    expect(comment.verdict).toBe(diagnosis.headline);
    expect(comment.evidence).toContainEqual(expect.stringMatching(/`oc .*etcd/));
    expect(comment.evidence).toEqual(diagnosis.evidence);
    expect(commentOn(report, LINK, diagnosis)).toEqual(comment);
  });

  it('a verdict has the remedies of its own operator alone', () => {
    expect(commentOn(report, LINK, dns)).toMatchObject({ verdict: dns.headline, remedies: [] });
    expect(commentOn(report, LINK, etcd).remedies).toEqual([report.findings[0].remedy]);
  });
});

describe('text from the input stays text', () => {
  const pieces = [
    ...['@someone', '[~someone]', '!http://a.example/x.png!', '![x](http://a.example)', '[x|http://a.example]'],
    ...['http://a.example', 'a@b.example', '<img src=x>', '```', '`', '{code}', '}}', '\n', '\n# ', '\\', ' ', 'a'],
  ];
  const hostile = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(''));
  const holds = (format, assertion) =>
    fc.assert(
      fc.property(hostile, (text) => {
        const quoted = `Found ${code(text)} here.`;
        assertion(formatComment({ ...COMMENT, verdict: quoted, evidence: [quoted], remedies: [quoted] }, format));
      }),
      { seed: 1, numRuns: 300 },
    );

  it('in Markdown', () =>
    holds('markdown', (comment) => {
      const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
      const nodes = flatten(fromMarkdown(comment));
      const allowed = ['root', 'paragraph', 'list', 'listItem', 'text', 'inlineCode'];
      expect(nodes.filter(({ type }) => !allowed.includes(type))).toMatchObject([{ type: 'link', url: LINK }]);
      expect(nodes.filter(({ type, value }) => type === 'text' && /@|http/.test(value))).toEqual([]);
    }));

  it('in Jira markup', () =>
    holds('jira', (comment) => {
      const body = comment.slice(0, comment.lastIndexOf('\n\n')).replace(/\\./g, 'x');
      expect(body.replace(/\{\{([^{}]+)\}\}/g, '$1')).not.toMatch(/[[\]{}!|@<]|:\/\//);
      expect(comment.split('\n')).toHaveLength(7);
    }));

  it('in Bugzilla’s plain text', () =>
    holds('plain', (comment) => {
      expect(comment.match(/\w:\/\/|\w@\w+\.\w/g)).toEqual(['s://']);
      expect(comment.split('\n')).toHaveLength(7);
    }));
});
