import { OTHER_NAMES } from '../platform/cluster-operators/catalogue.ts';
import { CONDITION_TYPES, type Sighting } from '../platform/cluster-operators/status.ts';
import type { Operator } from './analysis.ts';
import { isRemovable, stateCommand } from './habits.ts';
import type { ManagementStates } from './management.ts';
import { releaseVersionOf } from './versions.ts';

/** A later sight replaces an earlier one, except in what its form has no room for. */
function updated(earlier: Sighting, later: Sighting): Sighting {
  const conditions = { ...later.conditions };
  for (const type of CONDITION_TYPES) {
    const [before, after] = [earlier.conditions[type], later.conditions[type]];
    const isUnreadable = later.form === 'object' || (later.unplaced && type !== 'Upgradeable');
    if (after.status === null && !isUnreadable) conditions[type] = before;
  }
  return {
    ...(later.form === 'log' ? earlier : later),
    conditions,
    version: later.version ?? earlier.version,
    managers: later.managers.length > 0 ? later.managers : earlier.managers,
  };
}

/** One for each name, in the order of the input. */
export function latestSightings(sightings: Sighting[]): Sighting[] {
  const latest = new Map<string, Sighting>();
  for (const sighting of sightings.toSorted((a, b) => a.at.start - b.at.start)) {
    const earlier = latest.get(sighting.name);
    latest.set(sighting.name, earlier ? updated(earlier, sighting) : sighting);
  }
  return [...latest.values()].sort((a, b) => a.at.start - b.at.start);
}

export function toOperator(sighting: Sighting, states: ManagementStates, targetVersion: string | null): Operator {
  const { name, conditions } = sighting;
  const management = states.of(sighting);
  const version = releaseVersionOf(sighting);
  return {
    ...sighting,
    available: conditions.Available.status,
    progressing: conditions.Progressing.status,
    degraded: conditions.Degraded.status,
    upgradeable: conditions.Upgradeable.status,
    management,
    managementState: management?.state.slice(0, 100) ?? null,
    behind: targetVersion !== null && version !== undefined && version !== targetVersion,
    isAddOn: OTHER_NAMES.get(name) === 'add-on',
    isRemovable: isRemovable(name),
    stateCommand: stateCommand(name),
  };
}
