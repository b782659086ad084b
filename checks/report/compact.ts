import type { Run } from './run.ts';
import { terminalText } from './terminal-text.ts';

/** One line for each finding, in the form that compilers use and editors read. */
export function formatCompact({ report }: Run): string {
  const lines = report.findings.map(({ file, line, column, severity, message, rule }) => {
    // In a CI log, a line that starts with `::` is a command.
    const path = /^\s*:/.test(file) ? `./${file}` : file;
    return `${terminalText(`${path}:${line}:${column}: ${severity}: ${message} [${rule}]`)}\n`;
  });
  return lines.join('');
}
