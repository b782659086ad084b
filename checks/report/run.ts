import type { Finding, Input, Report, Verdict } from '../index.ts';

export interface Older {
  findings: Finding[];
  hadVerdict(verdict: Verdict): boolean;
}

/** One run of the command, as every format sees it. */
export interface Run {
  report: Report;
  inputs: Input[];
  /** How many findings the configuration file ignores. */
  ignored: number;
  /** With `--new-only`: what the base commit had too. Its findings are already left out of the report. */
  older?: Older;
  /** List every verdict, and all that was recognised and skipped. */
  verbose: boolean;
  colour: boolean;
  version: string;
  site?: string;
  /** A file's path from the repository's root. */
  pathFromRoot?(file: string): string;
}
