import { valueAt } from '../../core/json.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { LAST_APPLIED } from '../../platform/annotations.ts';
import type { ApplierModel, Fault, FieldOwner, Keys, Sent, SentMap, Stored } from '../analysis.ts';
import { applierOf } from '../managers.ts';
import { merged, without } from './key-maps.ts';
import { withLastApplied } from './last-applied.ts';
import { ownedKeys, ownersByKey } from './managed-fields.ts';
import { basisOf } from './recorded-kinds.ts';
import { eachMap } from './sent.ts';
import { excessiveBytes, submit } from './server.ts';

/** The entry that `kubectl apply --server-side` leaves for these keys. */
export function appliedBy(sent: Sent, keysOf: (map: SentMap) => Iterable<string>): FieldOwner {
  const byName = new Map(sent.maps.map((map) => [map.name, keysOf(map)]));
  return { manager: 'kubectl', operation: 'Apply', keys: ownedKeys(sent.maps, ({ name }) => byName.get(name) ?? []) };
}

function isUs(owner: FieldOwner): boolean {
  return applierOf(owner) === 'server-side';
}

/** After a successful apply, kubectl takes over the fields of whoever wrote last-applied. */
function isTakenOver({ operation, keys }: FieldOwner): boolean {
  return operation === 'Update' && keys.annotations.has(LAST_APPLIED);
}

function conflictsIn({ name, path, entries }: SentMap, before: Stored): Fault[] {
  const owners = ownersByKey(before.owners, name);
  // Values are compared as they are sent, so a null conflicts even with `""`.
  return [...entries].flatMap(([key, value]): Fault[] => {
    const live = before.maps[name].get(key);
    const others = owners.get(key)?.filter((owner) => !isUs(owner)) ?? [];
    if (others.length === 0 || live === value || hasPlaceholder(value) || key === LAST_APPLIED) return [];
    // The server lets kubectl change a value that is still as last-applied has it.
    if (live !== undefined && valueAt(before.lastApplied, ...path, key) === live) return [];
    return [{ type: 'conflict', path: [...path, key], map: name, key, owners: others }];
  });
}

function applied({ name, strings }: SentMap, before: Stored): Keys {
  const owners = ownersByKey(before.owners, name);
  const isOursAlone = (key: string): boolean =>
    key !== LAST_APPLIED && (owners.get(key)?.every((owner) => isUs(owner) || isTakenOver(owner)) ?? false);
  return merged(without(before.maps[name], isOursAlone), strings);
}

/** The server keeps an existing last-applied up to date, and drops it when it no longer fits. */
function refreshed(annotations: Keys, sent: Sent): Keys {
  if (!annotations.get(LAST_APPLIED)) return annotations;
  const updated = withLastApplied(annotations, sent);
  return excessiveBytes(updated) ? without(updated, (key) => key === LAST_APPLIED) : updated;
}

export const serverSide: ApplierModel = {
  handling: ({ kind }) => ({ style: 'kubectl', basis: basisOf('server-side', kind) }),

  create(sent) {
    const owners = [appliedBy(sent, ({ strings }) => strings.keys())];
    return submit(sent, { maps: eachMap(sent, ({ strings }) => strings), owners });
  },

  update(before, sent, force) {
    const maps = eachMap(sent, (map) => applied(map, before));
    const { stored, faults } = submit(
      sent,
      { maps: { ...maps, annotations: refreshed(maps.annotations, sent) } },
      before,
    );
    return { stored, faults: force ? faults : [...sent.maps.flatMap((map) => conflictsIn(map, before)), ...faults] };
  },
};
