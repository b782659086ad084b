import { objectAt } from '../../core/json.ts';
import type { Applier } from '../../core/types.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { ApplierModel, Run, Sent, Stored, Write } from '../analysis.ts';
import { clearedMaps, clientSide } from './client-side.ts';
import { cvo } from './cvo.ts';
import { proofFinder, traceKeys } from './fates.ts';
import { readKeys, without } from './key-maps.ts';
import { readLastApplied } from './last-applied.ts';
import { libraryGo } from './library-go.ts';
import { readOwners } from './managed-fields.ts';
import { readSelector } from './selector.ts';
import { eachMap } from './sent.ts';
import { appliedBy, serverSide } from './server-side.ts';

const MODELS: Record<Applier, ApplierModel> = {
  cvo,
  'library-go': libraryGo,
  'client-side': clientSide,
  'server-side': serverSide,
};

export interface History {
  previous: Sent | undefined;
  live: Stored | undefined;
}

export function readLive({ value }: Manifest, sent: Sent): Stored {
  const maps = eachMap(sent, ({ path }) => readKeys(objectAt(value, ...path)));
  return {
    maps,
    selector: sent.selector && readSelector(value),
    object: value,
    isLive: true,
    lastApplied: readLastApplied(maps.annotations),
    owners: readOwners(value, sent.maps),
  };
}

/** What an old manifest left on the cluster. Entries that were refused cannot be there. */
function installed(previous: Sent, { stored, faults }: Write): Stored | undefined {
  if (!stored || faults.length === 0) return stored;
  const refused = new Set(faults.map(({ map, key }) => `${map} ${key}`));
  const maps = eachMap(previous, ({ name }) => without(stored.maps[name], (key) => refused.has(`${name} ${key}`)));
  return { ...stored, maps };
}

/** `oc get` hides `managedFields`. The old manifest, or else last-applied, then stands in for our entry. */
function withAssumedOwner(live: Stored, sent: Sent, previous: Sent | undefined): Stored {
  const record = previous?.manifest.value ?? live.lastApplied;
  return { ...live, owners: [appliedBy(sent, ({ path }) => Object.keys(objectAt(record, ...path) ?? {}))] };
}

function runUnder(applier: Applier, sent: Sent, { previous, live }: History, force: boolean): Run {
  const model = MODELS[applier];
  const install = previous && !live ? model.create(previous) : undefined;
  const before = previous && install ? installed(previous, install) : live;
  const fresh = model.create(sent);
  const lacksOwners = applier === 'server-side' && before && !before.owners;
  const upgraded = before
    ? model.update(lacksOwners ? withAssumedOwner(before, sent, previous) : before, sent, force)
    : fresh;
  const proofOfOwning = proofFinder(applier, sent, previous, before);
  const cleared = applier === 'client-side' && before ? clearedMaps(before, sent) : [];
  const run = { applier, ...model.handling(sent), before, upgraded, fresh, proofOfOwning, cleared };
  return { ...run, keys: traceKeys(run, sent), previousRefused: (install?.faults.length ?? 0) > 0 };
}

export function runUnderEach(sent: Sent, history: History, force: boolean): Record<Applier, Run> {
  const under = (applier: Applier): Run => runUnder(applier, sent, history, force);
  return {
    cvo: under('cvo'),
    'library-go': under('library-go'),
    'client-side': under('client-side'),
    'server-side': under('server-side'),
  };
}
