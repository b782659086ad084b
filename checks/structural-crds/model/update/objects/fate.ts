// What becomes of one stored object once its CRD has been updated.

import { isObject, type Json, type JsonObject, type Path, stringAt, valueAt } from '../../../../core/json.ts';
import type { ServerProfile } from '../../../../platform/releases/server-profile.ts';
import { NO_SCHEMA, validateWrite } from '../../admission/admit.ts';
import { decode, withoutMetadata } from '../../admission/request.ts';
import type { RuleResults } from '../../cel/evaluate-rules.ts';
import type { ServedCrd, ServedVersion } from '../../crd/served.ts';
import { entriesOf } from '../../values/children.ts';
import { type Failure, Spot } from '../../values/failure.ts';
import { findRepeats } from '../../values/list-types.ts';
import { dropNulls, prune } from '../../values/prune.ts';

export interface Sides {
  before: ServedCrd;
  after: ServedCrd;
  /** A webhook converts objects between versions, so each version's schema speaks only of its own form. */
  converts: boolean;
}

export interface Fate {
  /** What a read returns, in the object's own version if that is still served. */
  read: JsonObject;
  /** What the object held, and loses to a read or to the write that follows it. */
  lost: Path[];
  /** Why the server refuses an edit of some other field of `spec`. */
  refusals: Failure[];
  /** Where it does not meet the new schema, whether or not this server forgives that. */
  faults: Failure[];
  /** Some rule could not be run. */
  isUncertain: boolean;
}

function versionOf({ versions }: ServedCrd, name: string): ServedVersion | undefined {
  return versions.find((version) => version.name === name);
}

function versionNameOf(object: JsonObject): string {
  return stringAt(object, 'apiVersion')?.split('/').at(-1) ?? '';
}

/** As the server decodes a request or a stored object: pruned, then defaulted. */
function decoded(object: JsonObject, side: ServedCrd, version: string): JsonObject {
  return decode(object, versionOf(side, version)?.schema ?? NO_SCHEMA, side).object ?? object;
}

/** Without a webhook, conversion only changes `apiVersion` and prunes. */
export function converted(object: JsonObject, side: ServedCrd, version: string): JsonObject {
  const schema = versionOf(side, version)?.schema ?? NO_SCHEMA;
  const pruned = side.preserveUnknownFields ? object : dropNulls(prune(object, schema, true, []), schema);
  return { ...(pruned as JsonObject), apiVersion: `${side.group}/${version}` };
}

/** The object as the cluster holds it before the update. */
export function heldBefore(object: JsonObject, { before, converts }: Sides): JsonObject {
  const sent = decoded(withoutMetadata(object), before, versionNameOf(object));
  return converts ? sent : decoded(converted(sent, before, before.storage), before, before.storage);
}

function* missingFrom(now: Json | undefined, held: Json, path: Path = []): Iterable<Path> {
  if (now === undefined) yield path;
  else for (const [step, item] of entriesOf(held)) yield* missingFrom(valueAt(now, step), item, [...path, step]);
}

/** The stored object, as ratcheting sees it when another field of `spec` is being edited. */
function beforeAnEdit(read: JsonObject): JsonObject {
  return isObject(read.spec) ? { ...read, spec: { ...read.spec, '\0edited': null } } : read;
}

function servedAs(name: string, { after, converts }: Sides): ServedVersion | undefined {
  const names = converts ? [name] : [name, after.storage, ...after.versions.map((version) => version.name)];
  return names.map((each) => versionOf(after, each)).find((version) => version?.served);
}

/** Undefined if only a webhook could say in which form the object is read, or no version is served. */
export function fateOf(object: JsonObject, sides: Sides, readAs = versionNameOf(object)): Fate | undefined {
  const { before, after, converts } = sides;
  const version = servedAs(readAs, sides);
  if (!version) return undefined;
  const held = heldBefore(object, sides);
  const storedAs = converts || !versionOf(after, before.storage) ? version.name : before.storage;
  const read = converted(decoded(held, after, storedAs), after, version.name);
  const written = decoded(read, after, version.name);
  const kept = converts ? written : converted(written, after, after.storage);

  const schema = version.schema ?? NO_SCHEMA;
  const edit = (server: ServerProfile): RuleResults =>
    validateWrite(written, beforeAnEdit(read), schema, version, server);
  const strict = edit({ ...after.server, ratchets: false, checksNumberFormats: true });
  const actual = strict.failures.length > 0 ? edit(after.server) : strict;
  return {
    read,
    lost: [...missingFrom(kept, held)],
    refusals: actual.failures,
    // An edit is never refused for repeated items that the stored object has too.
    faults: [...strict.failures, ...findRepeats(written, schema, Spot.root())],
    isUncertain: strict.unjudged.length + actual.unjudged.length > 0,
  };
}

/** Those of the versions in which an edit is refused. `oc edit` takes the preferred one, not the object's own. */
export function versionsRefusing(object: JsonObject, sides: Sides, versions: string[]): string[] {
  const others = versions.filter((name) => name !== versionNameOf(object) && versionOf(sides.after, name)?.served);
  return others.filter((name) => fateOf(object, sides, name)?.refusals.length);
}

/** Whether the old CRD would create the object, and keep all of it. */
export function isAcceptedBefore(object: JsonObject, { before }: Sides): boolean {
  const version = versionOf(before, versionNameOf(object));
  if (!version) return false;
  const schema = version.schema ?? NO_SCHEMA;
  const { object: sent, dropped, malformed } = decode(object, schema, before);
  if (!sent || malformed || dropped.length > 0) return false;
  const { failures, unjudged } = validateWrite(sent, undefined, schema, version, before.server);
  return failures.length + unjudged.length === 0;
}
