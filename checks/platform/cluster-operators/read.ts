import { memoisedWeakly } from '../../core/collections.ts';
import { type Claim, judged } from '../../core/coverage.ts';
import type { Span } from '../../core/source.ts';
import { code, count } from '../../core/wording.ts';
import type { Passage } from '../../core/workspace.ts';
import { claimEach, linesAround } from '../messages/claims.ts';
import { type DescribedConfig, readDescriptions } from './describe.ts';
import { readExcerpts } from './excerpt.ts';
import { readLog } from './log.ts';
import type { ShownStatus } from './status.ts';
import { readSummaries } from './summary.ts';
import { readTables } from './table/read.ts';

/** The status that a passage shows. */
export interface PassageStatus {
  statuses: ShownStatus[];
  configs: DescribedConfig[];
  claims: Claim[];
  /** The stretches that were read as status, in the order of the text. */
  covered: Span[];
  /** Tables that hold no ClusterOperator, though someone may think that they do. */
  emptyTables: { at: Span; kind: 'cluster-version' | 'header-only' }[];
}

const operatorsIn = (statuses: ShownStatus[]): string =>
  count(new Set(statuses.map(({ name }) => name)).size, 'operator');

function claimAll(parts: { at: Span }[], text: string): Claim[] {
  return claimEach(
    parts.map(({ at }) => linesAround(at)),
    'operator-status',
    text,
  );
}

function readStatus(passage: Passage): PassageStatus {
  const { text } = passage;
  const mayShowStatus = /True|False|Unknown|TRUE|FALSE|AVAILABLE/.test(text);
  const tables = mayShowStatus ? readTables(passage) : { operators: [], clusterVersions: [] };
  const filled = tables.operators.filter(({ statuses }) => statuses.length > 0);
  const rows = filled.flatMap(({ statuses }) => statuses);
  const described = /\bKind:|Last\sTransition/.test(text) ? readDescriptions(passage) : { operators: [], configs: [] };
  const descriptions = described.operators.map(({ shown }) => shown);
  const log = readLog(passage);
  const logged = log.map(({ shown }) => shown);
  const summaries = readSummaries(passage);
  const summarised = summaries.map(({ shown }) => shown);
  const excerpts = mayShowStatus ? readExcerpts(passage) : [];
  const excerpted = excerpts.map(({ shown }) => shown);
  const tableCount = filled.length === 1 ? 'an `oc get co` table' : `${filled.length} \`oc get co\` tables`;
  return {
    statuses: [...rows, ...descriptions, ...logged, ...summarised, ...excerpted],
    configs: described.configs,
    claims: [
      ...claimAll(filled, `${tableCount} with ${operatorsIn(rows)}`),
      ...claimAll(described.operators, `\`oc describe\` output for ${operatorsIn(descriptions)}`),
      ...claimAll(log, `${count(log.length, 'log line')} on the conditions of ${operatorsIn(logged)}`),
      ...claimAll(summaries, `a summary of ${operatorsIn(summarised)}`),
      ...claimAll(excerpts, `an excerpt of the conditions of ${operatorsIn(excerpted)}`),
      ...described.configs.map(({ at, kind }) =>
        judged(at, 'management-state', `the \`managementState\` of a described ${code(kind)}`),
      ),
    ],
    covered: [...filled, ...described.operators, ...log, ...summaries, ...excerpts]
      .map(({ at }) => at)
      .sort((a, b) => a.start - b.start),
    emptyTables: [
      ...tables.clusterVersions.map((at) => ({ at, kind: 'cluster-version' as const })),
      ...tables.operators.flatMap(({ at, statuses }) =>
        statuses.length > 0 ? [] : { at, kind: 'header-only' as const },
      ),
    ],
  };
}

/** Two conventions ask, and a long paste should be read once. */
export const statusShownIn = memoisedWeakly(readStatus);
