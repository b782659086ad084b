import type { Finding } from '../index.ts';
import { digest, otherPlaces, placeOf, placeOfSkipped } from './digest.ts';
import type { Run } from './run.ts';
import { terminalText } from './terminal-text.ts';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;

function data(text: string): string {
  return terminalText(text).replaceAll('%', '%25');
}

function property(value: string | number): string {
  return data(String(value)).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function annotation(finding: Finding, { site, pathFromRoot = String }: Run): string {
  const { file, line, endLine, column, endColumn, role } = finding;
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({ file: pathFromRoot(file), line, endLine, ...columns, title: finding.rule });
  // The log shows only the message, so the place is repeated in it.
  const lines = [
    finding.message,
    finding.remedy,
    `At ${placeOf({ file, role, line })}`,
    ...(finding.alsoAt ? [`Also at ${otherPlaces(finding)}`] : []),
    ...(site ? [finding.url] : []),
  ];
  const written = properties.map(([key, value]) => `${key}=${property(value)}`).join(',');
  return `::${COMMANDS[finding.severity]} ${written}::${lines.map(data).join('%0A')}`;
}

/** Workflow commands, which GitHub Actions turns into annotations on a pull request. */
export function formatGithub(run: Run): string {
  const { entries, skipped, summary } = digest(run);
  const listed = entries.map((entry) =>
    'finding' in entry
      ? annotation(entry.finding, run)
      : terminalText(`verdict ${placeOf(entry.verdict)} ${entry.verdict.headline}`),
  );
  const plain = [...skipped.map((item) => `skipped ${placeOfSkipped(item)} ${item.reason}`), ...summary];
  return `${[...listed, ...plain.map(terminalText)].join('\n')}\n`;
}
