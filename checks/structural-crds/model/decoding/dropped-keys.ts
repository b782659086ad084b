import { isObject, type Json, type JsonObject, type Path, valueAt } from '../../../core/json.ts';
import { likelyName } from '../../../core/likely-name.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import { type KeyHint, MOVED_IN_V1, UNSUPPORTED_KEYS } from '../crd/cause-codes.ts';
import { DECODED_LENIENTLY, NEWER_KEYS, RULE_KEYS } from './keywords.ts';
import type { NewerKeyUse, UnknownKey } from './reader.ts';

/** A key that the server does not know, and what its author may have meant. */
export interface DroppedKey {
  path: Path;
  /** A known key that this one looks like, and that is not set beside it. */
  likely: string | undefined;
  hint: KeyHint | undefined;
  /** Strict field validation does not look below `items` or `additionalProperties`. */
  passesStrict: boolean;
}

const NAME_THEIR_CHILDREN = ['properties', 'patternProperties', 'definitions'];

export function passesStrict(path: Path): boolean {
  for (let at = 0; at < path.length - 1; at += NAME_THEIR_CHILDREN.includes(String(path[at])) ? 2 : 1) {
    if (DECODED_LENIENTLY.includes(String(path[at]))) return true;
  }
  return false;
}

function hintFor({ path, known }: UnknownKey, value: Json | undefined): KeyHint | undefined {
  const key = String(path.at(-1));
  if (!known.includes('properties'))
    return path[0] === 'spec' && path.length <= 3 ? MOVED_IN_V1.find((each) => each === key) : undefined;
  const isSchema = isObject(value) && typeof value.type === 'string';
  return UNSUPPORTED_KEYS.find((each) => each === key) ?? (isSchema ? 'field' : undefined);
}

/** The keys that this server is too old to keep. A rule's keys count only where rules are kept at all. */
export function droppedBy(server: ServerProfile, uses: readonly NewerKeyUse[]): NewerKeyUse[] {
  return uses.filter(
    ({ key }) => !server[NEWER_KEYS[key].kept] && (server.keepsValidations || !RULE_KEYS.includes(key)),
  );
}

export function droppedKey(unknown: UnknownKey, crd: JsonObject): DroppedKey {
  const { path, known } = unknown;
  const likely = likelyName(String(path.at(-1)), known);
  const isFree = likely !== undefined && valueAt(crd, ...path.slice(0, -1), likely) === undefined;
  const hint = hintFor(unknown, valueAt(crd, ...path));
  return { path, likely: isFree && !hint ? likely : undefined, hint, passesStrict: passesStrict(path) };
}

/** It is where v1beta1 had it. */
export function isMovedInV1({ hint }: DroppedKey): boolean {
  return MOVED_IN_V1.some((key) => key === hint);
}
