import { groupBy } from '../../core/collections.ts';
import { type Claim, irrelevant, judged, notJudged } from '../../core/coverage.ts';
import type { Span } from '../../core/source.ts';
import type { Passage } from '../../core/workspace.ts';
import { claimEach, linesAround, outside } from '../../platform/messages/claims.ts';
import type { ClusterState, GoReport } from '../analysis.ts';
import { inInputOrder } from './latest.ts';
import { stockLinesIn } from './stock-lines.ts';

/** What was read of the install or update as a whole, and of its node pools. */
export function claimReports(states: ClusterState[]): Claim[] {
  const reports = states.flatMap(({ progress, failures, knownIssues }) => [
    ...progress.flatMap(({ at, failing, error, refusal, notUpgradeable }) => [
      { at },
      ...[failing, error, refusal, notUpgradeable].flatMap((statement) => statement ?? []),
    ]),
    ...failures,
    ...knownIssues,
  ]);
  const linesOf = (found: { at: Span; within?: Span }[]): Span[] =>
    found.sort(inInputOrder).map(({ at, within }) => linesAround(within ?? at));
  return [
    ...claimEach(linesOf(reports), 'update-progress', 'a report on an install or update'),
    ...claimEach(linesOf(states.flatMap(({ pools }) => pools)), 'node-pools', 'the state of machine config pools'),
  ];
}

/** The stock lines around what was read. In an input where nothing was read, the same words may be another program's. */
export function claimStockLines(passages: Passage[], read: Claim[]): Claim[] {
  const taken = groupBy(read.toSorted(inInputOrder), ({ at }) => at.source);
  return [...groupBy(passages, ({ source }) => source)].flatMap(([source, ofSource]) => {
    const spans = taken.get(source)?.map(({ at }) => at);
    return spans ? outside(ofSource.flatMap(stockLinesIn), spans).map(({ at }) => irrelevant(at, 'stock-line')) : [];
  });
}

export function claimGoReport({ at, status, isFallThrough }: GoReport): Claim {
  if (isFallThrough)
    return notJudged(
      at,
      'go-no-removed-status',
      'whether Removed reaches this status of Available, as no branch for Removed sets one',
    );
  return status
    ? judged(at, 'go-available', 'Go that reports Available when Removed')
    : notJudged(
        at,
        'go-status-not-followed',
        'the status of Available when Removed, whose value could not be followed',
      );
}
