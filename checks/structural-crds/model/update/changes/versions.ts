// Decides which schemas an existing object meets after an update, and compares each with the one that it met before.
import type { JsonObject } from '../../../../core/json.ts';
import { code } from '../../../../core/wording.ts';
import { type Definition, schemaOf, type Version } from '../../crd/definition.ts';
import type { Schema } from '../../crd/schema.ts';
import { decodeSchema } from '../../decoding/schema.ts';
import { type Difference, type Effect, type SchemaChange, worstFirst } from './change.ts';
import { compareSchemas, type Pruning } from './schemas.ts';

export interface Change extends Difference {
  /** The version of the new CRD that it is in. */
  version: string;
  /** The old version that it is compared with. */
  from: string;
  /** Absent for a change of the version as a whole. */
  nodes?: Pick<SchemaChange, 'before' | 'after'>;
  /** A smallest object that the old CRD accepts and that the change harms, and whether an edit of it is refused. */
  example?: JsonObject;
  locksExample?: boolean;
}

export interface Circumstances {
  storedVersions: readonly string[];
  pruning: Pruning;
  /** A webhook converts objects between versions. */
  converts: boolean;
}

/** Only v1beta1 can do without a schema, and then nothing is checked. */
const UNCHECKED = decodeSchema({});

export function storageOf({ versions }: Definition): Version | undefined {
  return versions.find(({ storage }) => storage);
}

export function versionNamed({ versions }: Definition, name: string | undefined): Version | undefined {
  return versions.find((version) => version.name === name);
}

export function rootOf(definition: Definition, version: Version): Schema {
  return schemaOf(definition, version)?.root ?? UNCHECKED;
}

function* servingChanges(old: Definition, next: Definition): Iterable<Change> {
  for (const name of new Set([...old.versions, ...next.versions].map((version) => version.name))) {
    const [was, now] = [versionNamed(old, name), versionNamed(next, name)];
    const change = (what: string): Change => ({ version: name, from: name, effect: 'safe', what });
    if (was?.served && !now?.served) yield change('is no longer served, so clients that ask for it get an error');
    if (!was?.served && now?.served) yield change('is now served');
    if (!was?.storage && now?.storage) yield change('is now the version in which objects are stored');
  }
}

export function compareVersions(old: Definition, next: Definition, circumstances: Circumstances): Change[] {
  const { storedVersions, pruning, converts } = circumstances;
  const changes = [...servingChanges(old, next)];
  function compare(was: Version, now: Version, counts: (effect: Effect) => boolean): void {
    for (const { before, after, ...difference } of compareSchemas(rootOf(old, was), rootOf(next, now), pruning)) {
      if (!counts(difference.effect)) continue;
      changes.push({ ...difference, version: now.name, from: was.name, nodes: { before, after } });
    }
  }

  const storage = storageOf(old);
  for (const now of next.versions) {
    const was = versionNamed(old, now.name);
    const wasInUse = was && (was.served || storedVersions.includes(now.name));
    // Nothing is validated against a version that is only stored, but reads still prune and default with it.
    if (wasInUse && now.served) compare(was, now, () => true);
    else if (was && storedVersions.includes(now.name)) {
      compare(was, now, (effect) => effect === 'loses-data' || effect === 'changes-reads');
    }

    const isNewlyServed = now.served && !wasInUse;
    if (!storage || storage.name === now.name || !(isNewlyServed || now.storage)) continue;
    if (converts) {
      const what = `gets its objects from ${code(storage.name)} through a conversion webhook, which we cannot run`;
      changes.push({ version: now.name, from: storage.name, effect: 'unknown', what });
    } else compare(storage, now, (effect) => (isNewlyServed ? effect !== 'safe' : effect === 'loses-data'));
  }
  return changes.sort(worstFirst);
}
