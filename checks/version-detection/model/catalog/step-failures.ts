import { groupBy } from '../../../core/collections.ts';
import type { FailedUpgrade } from '../../../core/convention.ts';
import type { Span } from '../../../core/source.ts';
import { code, list } from '../../../core/wording.ts';
import type { Bundle as Gathered } from '../../../platform/inventory/index.ts';
import type { Bundle, StepFailures } from '../../analysis.ts';

/** The upgrades between bundles that fail, by other conventions' answers and by their install modes. */
export function findStepFailures(bundles: Bundle[], all: Gathered[], failed: FailedUpgrade[]): StepFailures {
  const objects =
    failed.length > 0
      ? all.flatMap(({ csv, manifests }) => [csv, ...manifests].map(({ span }) => ({ span, csv })))
      : [];
  const bySource = groupBy(objects, ({ span }) => span.source);
  const bundleAt = ({ source, start }: Span): string =>
    bySource.get(source)?.findLast(({ span }) => span.start <= start && start < span.end)?.csv.ref.name ?? '';
  const failures = [
    ...bundles.flatMap(({ csv, installModes }) =>
      installModes.dropped.map(({ from, modes }) => ({
        from,
        to: csv.ref.name,
        reason: `It fails where the operator is installed in the mode ${list(modes.map(code), 'or')}.`,
      })),
    ),
    ...failed.map(({ from, to, reason }) => ({ from: bundleAt(from), to: bundleAt(to), reason })),
  ];
  return new Map(
    Array.from(
      groupBy(failures, ({ to }) => to),
      ([to, own]) => [to, new Map(own.map(({ from, reason }) => [from, reason]))],
    ),
  );
}
