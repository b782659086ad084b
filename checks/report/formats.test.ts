import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, it } from 'vitest';
import { CRD } from '../../tests/support/repositories.ts';
import { check } from '../index.ts';
import { FORMATS, formatAs } from './formats.ts';
import { formatGithub } from './github.ts';
import { formatJson } from './json.ts';
import { formatMarkdown } from './markdown.ts';
import { formatSarif } from './sarif.ts';
import { formatText } from './text.ts';

const NAMESPACE = 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: widget\n  labels:\n    tier: backend\n';
const REPEATED_KEY = `${NAMESPACE}    tier: front\n`;
const SITE = 'https://example.com/docs';

async function runOf(text, { name = 'a b.yaml', ...extra } = {}) {
  const inputs = [{ name, text }];
  const report = await check(inputs, { site: extra.site });
  return {
    report,
    inputs,
    named: new Set([name]),
    ignored: 0,
    verbose: false,
    colour: false,
    version: '1.0.0',
    ...extra,
  };
}

const verdict = (tone, headline, evidence = []) => ({ type: 'crd', file: 'a.yaml', line: 1, tone, headline, evidence });

describe('text', () => {
  const frameOf = async (text) => formatText(await runOf(text)).match(/^ +\d* \|.*/gm);

  it('underlines the span, and says what to do', async () => {
    const run = await runOf(REPEATED_KEY, { site: SITE });
    const [{ message, remedy }] = run.report.findings;
    expect(formatText(run).split('\n').slice(0, 7)).toEqual([
      'warning a b.yaml:7:5 input/duplicate-key',
      `  Found: ${message}`,
      '  5 |   labels:',
      '  6 |     tier: backend',
      '  7 |     tier: front',
      '    |     ^^^^',
      `  To do: ${remedy}`,
    ]);
    expect(formatText(run)).toContain(`${SITE}/rules/input/duplicate-key/`);
  });

  it('keeps the underline in place after wide characters and on a long line', async () => {
    const data = (filler) => `{"apiVersion": "v1", "kind": "ConfigMap", "data": {"a": "${filler}", "a": ""}}`;
    const [line, carets] = await frameOf(data('x'.repeat(5000)));
    expect(line.length).toBeLessThan(130);
    expect(line.slice(carets.indexOf('^'))).toBe('"a": ""}}');
    expect((await frameOf(data('🙂界')))[1]).toBe((await frameOf(data('abcd')))[1]);
  });

  it('shows no line of a Secret', async () => {
    const secret = 'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  key: hunter2\n  key: hunter3\n';
    const text = formatText(await runOf(secret));
    expect(text).toContain('input/duplicate-key');
    expect(text).not.toContain('hunter');
  });

  it('masks the text that an input has now, not the one that was checked', async () => {
    const run = await runOf(REPEATED_KEY);
    run.inputs[0].text = REPEATED_KEY.replace('tier: front', 'password: hunter2');
    expect(formatText(run)).toContain('password: *******');
  });

  it('uses colour only when told to', async () => {
    expect(formatText(await runOf(REPEATED_KEY))).not.toContain('\x1b');
    expect(formatText(await runOf(REPEATED_KEY, { colour: true }))).toContain('\x1b[33mwarning\x1b[39m');
  });

  it('lists the worst first, and no verdict that repeats a finding', async () => {
    const run = await runOf(`${REPEATED_KEY}---\n${CRD.replace('type: integer', 'description: A size.')}`);
    run.report.verdicts.push(verdict('good', 'Accepted.'), verdict('caution', 'Mind this.'));
    const marks = (text) => text.match(/^(?:error|warning|[✓!✗])/gm);
    expect(marks(formatText(run))).toEqual(['error', 'warning', '!', '✓']);
    expect(marks(formatText({ ...run, verbose: true }))).toEqual(['error', '✗', 'warning', '!', '✓']);
  });

  it('folds many good verdicts into the summary, and no other', async () => {
    const run = await runOf(NAMESPACE);
    run.report.verdicts = [...Array(6).fill(verdict('good', 'Accepted.')), verdict('bad', 'Refused.', ['A cause.'])];
    const text = formatText(run);
    expect(text).toMatch(/^✗ Refused\.\n {2}at a\.yaml:1\n {2}- A cause\.\n.*Good verdicts on 6 CRDs/s);
    expect(text).not.toContain('Accepted.');
    expect(formatText({ ...run, verbose: true }).match(/Accepted\./g)).toHaveLength(6);
  });
});

it('writes a GitHub annotation with its properties escaped', async () => {
  const [line] = formatGithub(await runOf(REPEATED_KEY, { name: 'a,b:50%.yaml' })).split('\n');
  expect(line).toMatch(
    /^::warning file=a%2Cb%3A50%25\.yaml,line=7,endLine=7,col=5,endColumn=9,title=input\/duplicate-key::.*`tier`.*%0A/,
  );
});

describe('SARIF', () => {
  const runIn = async (text, extra) => JSON.parse(formatSarif(await runOf(text, extra))).runs[0];

  it('has an empty list of results for a clean run, and no address without a site', async () => {
    const { results, tool, invocations } = await runIn(NAMESPACE);
    expect([results, invocations]).toEqual([[], [{ executionSuccessful: true }]]);
    expect(tool.driver.rules.filter((rule) => 'helpUri' in rule)).toEqual([]);
  });

  it('ties a result to its rule and its place', async () => {
    const { results, tool } = await runIn(REPEATED_KEY, { site: SITE });
    expect(tool.driver.rules[results[0].ruleIndex].helpUri).toBe(`${SITE}/rules/input/duplicate-key/`);
    expect(results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'a%20b.yaml' },
      region: { startLine: 7, startColumn: 5, endLine: 7, endColumn: 9 },
    });
  });

  it.each([
    ['/src/a#.yaml', 'file:///src/a%23.yaml'],
    ['C:/src/a.yaml', 'file:///C:/src/a.yaml'],
  ])('writes %s as a URI', async (name, uri) => {
    expect((await runIn(REPEATED_KEY, { name })).results[0].locations[0].physicalLocation.artifactLocation).toEqual({
      uri,
    });
  });
});

describe('text from the input', () => {
  const HOSTILE = '::stop-commands::x\n::error::y \x1b[2J\x9b\u202e ##[error]z ![i](http://a/b) <img> @me `';

  async function hostileRun() {
    const run = await runOf(`${NAMESPACE}    # ${HOSTILE.replace(/\p{Cc}/gu, '')}\n    tier: front\n`, {
      name: HOSTILE,
    });
    run.report.verdicts = [verdict('bad', HOSTILE, [HOSTILE])];
    run.report.skipped = [{ file: HOSTILE, line: 1, reason: HOSTILE }];
    run.report.findings[0] = { ...run.report.findings[0], message: HOSTILE, remedy: HOSTILE };
    return { ...run, verbose: true };
  }

  it.each(Object.keys(FORMATS))('controls no terminal and no CI log in %s', async (format) => {
    const output = await formatAs(format, await hostileRun());
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]|##\[/u);
    expect(output.match(/^\s*::\w+/gm) ?? []).toEqual(format === 'github' ? ['::warning'] : []);
  });

  it('comes back unchanged from JSON', async () => {
    const run = await hostileRun();
    expect(JSON.parse(formatJson(run))).toEqual({ formatVersion: 1, ...run.report });
  });

  it('makes no link, image, HTML or mention in Markdown', async () => {
    const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
    const nodes = flatten(fromMarkdown(formatMarkdown(await hostileRun())));
    expect(nodes.filter(({ type }) => ['link', 'image', 'html'].includes(type))).toEqual([]);
    expect(nodes.filter(({ type, value }) => type === 'text' && value.includes('@'))).toEqual([]);
  });
});

it('quotes the flagged line of a file with mixed line ends', async () => {
  const mixed = REPEATED_KEY.replace('\n', '\r');
  expect(formatText(await runOf(mixed))).toBe(formatText(await runOf(REPEATED_KEY)));
});
