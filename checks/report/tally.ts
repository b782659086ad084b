import { type Finding, SEVERITIES } from '../core/types.ts';
import { count } from '../core/wording.ts';

/** "1 error, 2 notes". */
export function tally(findings: Finding[]): string {
  return SEVERITIES.flatMap((severity) => {
    const amount = findings.filter((finding) => finding.severity === severity).length;
    return amount > 0 ? [count(amount, severity)] : [];
  }).join(', ');
}
