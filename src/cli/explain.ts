import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '../../checks/index.ts';
import { placeOf } from '../../checks/report/digest.ts';
import { type Pen, SEVERITY_STYLES } from '../../checks/report/terminal-text.ts';
import { hasExamples, loadExample } from '../examples.ts';
import { PACKAGE_ROOT } from './package-root.ts';
import { requireRule } from './rules.ts';
import { penFor, printLines, type Streams } from './terminal.ts';

const MOST_EXAMPLE_LINES = 80;
const MOST_COLUMNS = 100;

function wrap(paragraph: string, columns: number): string[] {
  const lines: string[] = [];
  // A code span stays on one line, so that it can be copied and coloured.
  for (const word of paragraph.match(/(?:`[^`]*`|\S)+/g) ?? ['']) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < columns) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

function docLines(markdown: string, pen: Pen, columns: number): string[] {
  let inFence = false;
  return markdown
    .trim()
    .split(/\r?\n/)
    .flatMap((line) => {
      if (line.startsWith('```')) {
        inFence = !inFence;
        return [];
      }
      if (inFence || line.startsWith('|')) return `    ${pen.text(line)}`;
      if (line.startsWith('#')) return pen.text(line.replace(/^#+ /, ''), 'bold');
      // A link within the site leads nowhere from a terminal.
      const plain = line.replace(/\[([^\]]+)\]\(([/#h][^)]*)\)/g, (_, label: string, url: string) =>
        url.startsWith('h') ? `${label} (${url})` : label,
      );
      return wrap(plain, columns).map((part) => pen.prose(part));
    });
}

function fileLines(name: string, text: string, pen: Pen): string[] {
  const lines = text.trimEnd().split(/\r?\n/);
  const more = lines.length > MOST_EXAMPLE_LINES ? [`… and ${lines.length - MOST_EXAMPLE_LINES} more lines`] : [];
  const shown = [...lines.slice(0, MOST_EXAMPLE_LINES), ...more];
  return ['', pen.text(`  ${name}`, 'dim'), ...shown.map((line) => `    ${pen.text(line)}`.trimEnd())];
}

async function exampleLines(ruleId: string, side: 'Wrong' | 'Right', pen: Pen): Promise<string[]> {
  const { inputs, options } = loadExample(`${ruleId}/${side.toLowerCase()}`, PACKAGE_ROOT);
  const findings = (await check(inputs, options)).findings.filter(({ rule }) => rule === ruleId);
  const flags = [options.applier && `--applier ${options.applier}`, options.force && '--force-conflicts'].filter(
    Boolean,
  );
  return [
    '',
    pen.text(flags.length > 0 ? `${side}, with ${flags.join(' ')}` : side, 'bold'),
    ...inputs.flatMap(({ name, text }) => fileLines(name, text, pen)),
    ...findings.flatMap((finding) => [
      '',
      `  ${pen.text(finding.severity, SEVERITY_STYLES[finding.severity])} ${placeOf(finding)}`,
      `  Found: ${pen.prose(finding.message)}`,
      `  To do: ${pen.prose(finding.remedy)}`,
    ]),
  ];
}

/** Prints a rule's page from the files that the site is built from. */
export async function explain(id: string, { stdout }: Streams): Promise<void> {
  const rule = requireRule(id);
  const pen = penFor(stdout);
  const doc = readFileSync(join(PACKAGE_ROOT, 'checks', id.replace('/', '/rules/'), 'doc.md'), 'utf8');
  printLines(stdout, [
    `${pen.text(id, 'bold')} (${pen.text(rule.severity, SEVERITY_STYLES[rule.severity])})`,
    pen.prose(rule.summary),
    '',
    ...docLines(doc, pen, Math.min(stdout.columns || MOST_COLUMNS, MOST_COLUMNS)),
    ...(hasExamples(id) ? [...(await exampleLines(id, 'Wrong', pen)), ...(await exampleLines(id, 'Right', pen))] : []),
    '',
    pen.prose(`On the site (\`operator-conventions serve\`): ${rule.url} and ${rule.clauseUrl}`),
  ]);
}
