import { distance } from 'fastest-levenshtein';
import { code, conventionOf, list } from '../../checks/core/api.ts';
import { type RuleInfo, rules } from '../../checks/index.ts';
import { printableJson } from '../../checks/report/json.ts';
import { SEVERITY_STYLES } from '../../checks/report/terminal-text.ts';
import { penFor, printLines, type Streams, UsageError } from './terminal.ts';

const MOST_SLIPS = 4;

function likelyMeant(text: string): string[] {
  const ids = rules.map(({ id }) => id);
  const partial = ids.filter((id) => id.includes(text));
  const slips = (id: string): number => Math.min(distance(id, text), distance(id.replace(/.*\//, ''), text));
  const fewest = Math.min(MOST_SLIPS, ...ids.map(slips));
  return partial.length > 0 ? partial : ids.filter((id) => slips(id) === fewest);
}

/** A misspelt id would otherwise be ignored in silence. `where` starts the message. */
export function requireRule(id: string, where = ''): RuleInfo {
  const rule = rules.find((candidate) => candidate.id === id);
  if (rule) return rule;
  const meant = likelyMeant(id).map(code);
  const hint = meant.length > 0 ? `Did you mean ${list(meant, 'or', 4)}?` : '`operator-conventions rules` lists them.';
  throw new UsageError(`${where}${code(id)} is not a rule. ${hint}`);
}

export function listRules(format: 'text' | 'json', { stdout }: Streams): void {
  if (format === 'json') {
    stdout.write(printableJson(rules));
    return;
  }
  const pen = penFor(stdout);
  const width = Math.max(...rules.map(({ id }) => id.length));
  const lines = rules.flatMap(({ id, severity, summary }, index) => [
    ...(index > 0 && conventionOf(id) !== conventionOf(rules[index - 1]?.id ?? '') ? [''] : []),
    `${id.padEnd(width)}  ${pen.text(severity.padEnd(7), SEVERITY_STYLES[severity])}  ${pen.prose(summary)}`,
  ]);
  printLines(stdout, lines);
}
