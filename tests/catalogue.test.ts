import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { describe, expect, it } from 'vitest';
import { applyFixes, check, rules } from '../checks/index.ts';
import { exampleFaults, exampleIds, loadExample } from '../src/examples.ts';

it('lists exactly the rules that have a folder', () => {
  const folders = globSync('*/rules/*/doc.md', { cwd: 'checks' }).map((file) =>
    file.replace(/\/rules|\/doc\.md$/g, ''),
  );
  expect(rules.map((rule) => rule.id).sort()).toEqual(folders.sort());
});

describe.each(rules)('$id', ({ id }) => {
  it('has examples that show what they claim', async () => {
    expect(await exampleFaults(id)).toEqual([]);
  });

  it('has a page that says why, and when to ignore it', () => {
    const doc = readFileSync(`checks/${id.replace('/', '/rules/')}/doc.md`, 'utf8');
    expect(doc.match(/^## .*/gm)).toEqual(expect.arrayContaining(['## Why', '## When to ignore it']));
  });
});

describe.each(exampleIds())('example %s', (id) => {
  const { inputs, options } = loadExample(id);

  it('gets findings with a remedy, and fixes that leave the text readable', async () => {
    const report = await check(inputs, options);
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
    for (const finding of report.findings) {
      expect(finding.remedy).not.toBe('');
      for (const fix of finding.fixes) {
        const after = await check(applyFixes(inputs, [fix]), options);
        expect(after.findings.filter(({ rule }) => rule === 'input/syntax')).toEqual([]);
      }
    }
  });

  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['no final newline', (text) => text.trimEnd()],
  ])('gets the same findings with %s', async (_, resave) => {
    const summary = async (files) => {
      const { findings, verdicts } = await check(files, options);
      return [
        findings.map((f) => [f.rule, f.file, f.line, f.column, f.endLine, f.endColumn]),
        verdicts.map((v) => [v.headline, v.line]),
      ];
    };
    expect(await summary(inputs.map((input) => ({ ...input, text: resave(input.text) })))).toEqual(
      await summary(inputs),
    );
  });
});
