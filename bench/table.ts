export type Row = [title: string, measure: () => string[]];

export const whole = (amount: number): string => Math.round(amount).toLocaleString('en');

/** A ratio over its goal fails the run. */
export function ratio(measured: number, goal: number): string {
  if (measured > goal) process.exitCode = 1;
  return `${measured.toFixed(goal < 2 ? 2 : 1)}${measured > goal ? ' (over)' : ''}`;
}

/** Words on the command line keep only the rows whose title has one. */
export function printTable(heads: string[], rows: Row[]): void {
  const words = process.argv.slice(2);
  const chosen = rows.filter(([title]) => words.length === 0 || words.some((word) => title.includes(word)));
  if (chosen.length > 0) console.log(`\n| ${heads.join(' | ')} |\n|${'---|'.repeat(heads.length)}`);
  for (const [title, measure] of chosen) console.log(`| ${[title, ...measure()].join(' | ')} |`);
}
