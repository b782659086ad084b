import { memoised, memoisedWeakly } from '../../core/collections.ts';
import { valueAt } from '../../core/json.ts';
import { type Applier, knownManager } from '../../platform/appliers.ts';
import type { MapName } from '../verdict.ts';
import { traceMap } from './fates.ts';
import { modelFor } from './gitops/index.ts';
import { lastRevisions, replay } from './history.ts';
import { hasEffectOnCluster } from './keys.ts';
import { changedImmutableField } from './server/immutable.ts';
import type { Circumstances, FieldOwner, Handling, Past, Sent, Simulation, TracedKey, Write } from './types.ts';

export type ApplyOptions = Omit<Circumstances, 'previous'>;

/** Whatever applies a ClusterServiceVersion, it is OLM that writes the Deployments in it. */
export const APPLIER_OF_CSV_DEPLOYMENTS: Applier = 'olm';
const NOT_ITS_APPLIER: Handling = {
  basis: 'unknown',
  unanswered: 'it does not apply this Deployment',
  caveat: 'Only Operator Lifecycle Manager writes the Deployments of a ClusterServiceVersion.',
};

/** The same for every applier. */
const lastRevisionsIn = memoisedWeakly((revisions: Sent[]) =>
  memoised((map: MapName) => lastRevisions(revisions, map)),
);

function withImmutableDoubt(write: Write, field: string | undefined): Write {
  if (!field || write.unwritten || !write.stored) return write;
  return {
    ...write,
    doubt: `it also changes \`${field}\`, which the API server refuses unless the object is created anew`,
  };
}

/** One object under one applier: its upgrade from the given past, and a fresh install. */
export function simulate(applier: Applier, sent: Sent, past: Past, options: ApplyOptions): Simulation {
  const { from, revisions, live } = past;
  const model = modelFor(applier, sent, past, options.fieldManager);
  const circumstances = { ...options, previous: revisions.at(-1) };
  const handling = sent.pathInCsv && applier !== APPLIER_OF_CSV_DEPLOYMENTS ? NOT_ITS_APPLIER : model.handling(sent);
  const applies = handling !== NOT_ITS_APPLIER;
  const replayed = applies && !live ? replay(model, revisions, circumstances) : undefined;
  const before = applies ? (live ?? replayed?.clusters) : undefined;
  const fresh = applies ? model.create(sent, circumstances) : { stored: undefined, causes: [] };
  const upgraded: Write = before
    ? withImmutableDoubt(
        model.update(before, sent, circumstances),
        changedImmutableField(sent.kind, before.object, sent.manifest.value),
      )
    : fresh;

  const isOurs = (owner: FieldOwner): boolean =>
    upgraded.manager ? owner.manager === upgraded.manager : knownManager(owner)?.applier === applier;
  const ourEntries = before?.owners?.filter(isOurs) ?? [];
  const lastIn = lastRevisionsIn(revisions);
  const simulation: Simulation = {
    applier,
    ...handling,
    ...(upgraded.isUndecided && { unanswered: `cannot tell, because ${upgraded.doubt}` }),
    isUnlikely: model.isUnlikely?.(sent) ?? false,
    from: from ? [from] : [],
    previous: circumstances.previous,
    wasRefusedBefore: replayed?.wasRefused ?? false,
    before,
    upgraded,
    fresh,
    keys: [],
    isOwnKey: (key) => model.isOwnKey?.(key) ?? false,
    proofOfOwning(map, key) {
      const path = sent.maps.find(({ name }) => name === map)?.path ?? [];
      if (lastIn(map).has(key)) return 'previous';
      if (ourEntries.some(({ keys }) => keys[map].has(key))) return 'managed-fields';
      return valueAt(before?.lastApplied, ...path, key) === undefined ? undefined : 'last-applied';
    },
  };
  if (!before || !upgraded.stored || upgraded.causes.length > 0 || simulation.unanswered) return simulation;

  const described = (traced: TracedKey): TracedKey => {
    const { map, key, fate } = traced;
    if (fate !== 'stays') return traced;
    const index = lastIn(map).get(key);
    const isHarmless = !hasEffectOnCluster(sent.kind, key, before.maps[map].get(key));
    const droppedIn = index === undefined ? undefined : revisions[index + 1]?.manifest.source.revision;
    return { ...traced, isHarmless, ...(droppedIn && { droppedIn }) };
  };
  const remembers = model.remembers?.(before, circumstances) ?? false;
  simulation.keys = sent.maps.flatMap((map) => traceMap(simulation, before, map, remembers)).map(described);
  return simulation;
}
