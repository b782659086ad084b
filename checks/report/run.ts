import type { Input, Report } from '../index.ts';

/** One run of the command, as every format sees it. */
export interface Run {
  report: Report;
  inputs: Input[];
  /** The files that the user named. What is skipped in them is always listed. */
  named: ReadonlySet<string>;
  /** How many findings the configuration file ignores. */
  ignored: number;
  /** List every verdict, and all that was recognised and skipped. */
  verbose: boolean;
  colour: boolean;
  version: string;
  site?: string;
}
