import { jsonEqual, objectAt, valueAt } from '../../../core/json.ts';
import { hasPlaceholder } from '../../../input/placeholders.ts';
import { LAST_APPLIED } from '../../../platform/annotations.ts';
import { eachMap, excessiveBytes, merged, without } from '../key-maps.ts';
import type { Cause, Circumstances, FieldOwner, Keys, Sent, SentMap, Stored, Write } from '../types.ts';
import { withLastApplied } from './last-applied.ts';
import { ownedKeys, ownersByKey } from './managed-fields.ts';
import { submit } from './submit.ts';

// Server-side apply, as the API server does it for any client.

export interface ApplyClient {
  manager: string;
  alwaysForces?: boolean;
  /** The entries of `managedFields` that the client makes its own before it applies, or straight after. */
  adoptsFirst?(owner: FieldOwner): boolean;
  adoptsAfter?(owner: FieldOwner): boolean;
}

/** The server gives this manager a way in from client-side apply. */
export const KUBECTL = 'kubectl';

function entryOf(manager: string, sent: Sent, keysOf: (map: SentMap) => Iterable<string>): FieldOwner[] {
  return [{ manager, operation: 'Apply', keys: ownedKeys(sent.maps, keysOf) }];
}

function isOf({ manager, adoptsFirst }: ApplyClient, owner: FieldOwner): boolean {
  return (owner.manager === manager && owner.operation === 'Apply') || (adoptsFirst?.(owner) ?? false);
}

function conflictsIn({ name, path, entries }: SentMap, before: Stored, client: ApplyClient): Cause[] {
  const owners = ownersByKey(before.owners, name);
  // Values are compared as they are sent, so a null conflicts even with `""`.
  return [...entries].flatMap(([key, value]): Cause[] => {
    const live = before.maps[name].get(key);
    const others = owners.get(key)?.filter((owner) => !isOf(client, owner)) ?? [];
    if (others.length === 0 || live === value || hasPlaceholder(value) || key === LAST_APPLIED) return [];
    const isAsLastApplied = live !== undefined && valueAt(before.lastApplied, ...path, key) === live;
    if (client.manager === KUBECTL && isAsLastApplied) return [];
    return [{ type: 'conflict', path: [...path, key], map: name, key, owners: others }];
  });
}

/** The list is owned and compared whole, and the server's defaults in it make it differ from nearly any manifest's. */
function claimConflicts({ manifest }: Sent, before: Stored, client: ApplyClient): Cause[] {
  const key = 'volumeClaimTemplates';
  const claims = valueAt(manifest.value, 'spec', key);
  const owners = before.owners?.filter((owner) => owner.ownsClaimTemplates && !isOf(client, owner)) ?? [];
  const differs = claims !== undefined && !jsonEqual(claims, valueAt(before.object, 'spec', key));
  return differs && owners.length > 0 ? [{ type: 'conflict', path: ['spec', key], key, owners }] : [];
}

function appliedKeys({ name, strings }: SentMap, before: Stored, client: ApplyClient): Keys {
  const owners = ownersByKey(before.owners, name);
  const isOursAlone = (key: string): boolean =>
    // Only under its default name does kubectl save the annotation from its own takeover.
    (key !== LAST_APPLIED || client.manager !== KUBECTL) &&
    (owners.get(key)?.every((owner) => isOf(client, owner) || client.adoptsAfter?.(owner)) ?? false);
  return merged(without(before.maps[name], isOursAlone), strings);
}

/** The server keeps an existing last-applied up to date, and drops it when it no longer fits. */
function refreshed(annotations: Keys, sent: Sent): Keys {
  if (!annotations.get(LAST_APPLIED)) return annotations;
  const updated = withLastApplied(annotations, sent);
  return excessiveBytes(updated) ? without(updated, (key) => key === LAST_APPLIED) : updated;
}

/** `oc get` hides `managedFields`. The old manifest, or else last-applied, then stands in for our entry. */
function applyBlind(live: Stored, sent: Sent, client: ApplyClient, circumstances: Circumstances): Write {
  const record = circumstances.previous?.manifest.value ?? live.lastApplied;
  const owners = entryOf(client.manager, sent, ({ path }) => Object.keys(objectAt(record, ...path) ?? {}));
  const write = apply({ ...live, owners }, sent, client, circumstances);
  if (!live.isLive) return write;
  const changesKeys = sent.maps.some(({ name }) =>
    [...live.maps[name]].some(([key, value]) => key !== LAST_APPLIED && write.stored?.maps[name].get(key) !== value),
  );
  const doubt = 'the live object does not show who owns each key; get it with `--show-managed-fields`';
  return changesKeys ? { ...write, doubt } : { ...write, caveats: [`Conflicts are not checked: ${doubt}.`] };
}

export function apply(
  before: Stored | undefined,
  sent: Sent,
  client: ApplyClient,
  circumstances: Circumstances,
): Write {
  const { manager } = client;
  if (before && !before.owners) return applyBlind(before, sent, client, circumstances);
  const maps = eachMap(sent, (map) => (before ? appliedKeys(map, before, client) : map.strings));
  if (before && manager === KUBECTL) maps.annotations = refreshed(maps.annotations, sent);
  const owners = entryOf(manager, sent, ({ strings }) => strings.keys());
  const { stored, causes } = submit(sent, { maps, owners }, before);
  const mayConflict = before && !circumstances.force && !client.alwaysForces;
  const conflicts = mayConflict
    ? [...sent.maps.flatMap((map) => conflictsIn(map, before, client)), ...claimConflicts(sent, before, client)]
    : [];
  return { stored, causes: [...conflicts, ...causes], manager };
}
