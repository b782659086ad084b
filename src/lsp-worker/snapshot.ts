import type { Range } from 'vscode-languageserver';
import type { Finding, Input, Verdict } from '../../checks/index.ts';
import type { Job, Judgement } from '../cli/check/job.ts';
import type { Files } from './files.ts';

/** The newest check of a folder, from which every request of the editor is answered. */
export interface Snapshot {
  files: Files;
  /** As they were judged: with unsaved text, but with a half-typed file as it last parsed. */
  inputs: Input[];
  judge: Job['judge'];
  judgement: Judgement;
  /** The release that the configuration names. */
  release: string | undefined;
  /** The findings and verdicts to show. A half-typed file has one finding, and no verdict. */
  findings: Finding[];
  verdicts: Verdict[];
  halfTyped: ReadonlySet<string>;
}

function isBefore(a: Range['start'], b: Range['start']): boolean {
  return a.line < b.line || (a.line === b.line && a.character < b.character);
}

/** The findings that overlap or touch the range. */
export function findingsAt({ findings, files }: Snapshot, name: string, { start, end }: Range): Finding[] {
  return findings.filter((finding) => {
    if (finding.file !== name) return false;
    const range = files.rangeOf(finding);
    return !isBefore(range.end, start) && !isBefore(end, range.start);
  });
}
