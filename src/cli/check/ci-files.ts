import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { formatAs } from '../../../checks/report/formats.ts';
import type { Run } from '../../../checks/report/run.ts';
import { reasonOf, UsageError } from '../terminal.ts';

// GitHub drops a step's summary that is over 1 MiB.
const MOST_SUMMARY_BYTES = 1_000_000;

function fitted(markdown: string): string {
  const bytes = Buffer.from(markdown);
  if (bytes.length <= MOST_SUMMARY_BYTES) return markdown;
  const start = bytes.subarray(0, bytes.lastIndexOf('\n- ', MOST_SUMMARY_BYTES));
  return `${start}\n\nThe rest is too long for a summary. The log of this step has every finding.\n`;
}

/** `--sarif-file *.yaml` gives the flag a manifest, so only an earlier report may be written over. */
export function requireNoLoss(sarifFile: string): void {
  const stats = statSync(sarifFile, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0 || isSarif(sarifFile)) return;
  throw new UsageError(
    `\`--sarif-file\` would overwrite ${sarifFile}, which is no SARIF report. Give it another path.`,
  );
}

function isSarif(file: string): boolean {
  try {
    const { version, runs } = JSON.parse(readFileSync(file, 'utf8'));
    return typeof version === 'string' && Array.isArray(runs);
  } catch {
    return false;
  }
}

/** Writes the files that CI picks up beside the printed report. */
export async function writeForCi(
  run: Run,
  { sarifFile, summaryFile }: { sarifFile?: string; summaryFile?: string },
): Promise<void> {
  try {
    if (sarifFile) writeFileSync(sarifFile, await formatAs('sarif', run));
    if (summaryFile) appendFileSync(summaryFile, fitted(await formatAs('markdown', run)));
  } catch (error) {
    throw new UsageError(`Cannot write ${(error as NodeJS.ErrnoException).path}: ${reasonOf(error)}.`);
  }
}
