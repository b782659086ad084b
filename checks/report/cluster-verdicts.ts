import type { Report, Verdict } from '../index.ts';

/** A list of operators is first of all an answer about their cluster. This gives that answer a verdict's shape. */
export function clusterVerdicts({ verdicts }: Report): Verdict[] {
  if (verdicts.some(({ type }) => type === 'diagnosis')) return [];
  return verdicts.flatMap((verdict) => {
    if (verdict.type !== 'operator' || !verdict.cluster || verdict.cluster.operators < 2) return [];
    const { headline, tone, evidence } = verdict.cluster;
    return [{ ...verdict, headline, tone, evidence }];
  });
}
