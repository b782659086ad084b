import type { Span } from '../../core/source.ts';
import { CONDITION_TYPES, type ShownStatus } from '../../platform/cluster-operators/status.ts';

function contradicts(earlier: ShownStatus, later: ShownStatus): boolean {
  const differ = (a: string | null, b: string | null): boolean => a !== null && b !== null && a !== b;
  return (
    differ(earlier.version, later.version) ||
    CONDITION_TYPES.some((type) => differ(earlier.conditions[type].status, later.conditions[type].status))
  );
}

/** A later status replaces an earlier one, except in what its form has no room for. */
function updated(earlier: ShownStatus, later: ShownStatus): ShownStatus {
  const conditions = { ...later.conditions };
  for (const type of CONDITION_TYPES) {
    const [before, after] = [earlier.conditions[type], later.conditions[type]];
    const isUnreadable = later.form === 'object' || (later.unplaced && type !== 'Upgradeable');
    if (after.status === null && !isUnreadable) conditions[type] = before;
  }
  return {
    ...(['log', 'installer', 'summary'].includes(later.form) ? earlier : later),
    conditions,
    replaced: contradicts(earlier, later) ? { ...earlier, replaced: undefined } : earlier.replaced,
    version: later.unplaced ? later.version : (later.version ?? earlier.version),
    managers: later.managers.length > 0 ? later.managers : earlier.managers,
  };
}

export const inInputOrder = ({ at: a }: { at: Span }, { at: b }: { at: Span }): number =>
  a.source.index - b.source.index || a.start - b.start;

/** One for each name, in the order of the inputs. */
export function latestStatuses(statuses: ShownStatus[]): ShownStatus[] {
  const latest = new Map<string, ShownStatus>();
  for (const shown of statuses.toSorted(inInputOrder)) {
    const earlier = latest.get(shown.name);
    latest.set(shown.name, earlier ? updated(earlier, shown) : shown);
  }
  return [...latest.values()].sort(inInputOrder);
}
