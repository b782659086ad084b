import { isObject, type Json, type JsonObject, type Path } from '../../../core/json.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import type { Mismatch } from '../crd/cause-codes.ts';
import type { Endpoint } from '../crd/definition.ts';
import { NEWER_KEYS, type NewerKey } from './keywords.ts';

export interface UnknownKey {
  path: Path;
  /** The keys that the server knows in that place. */
  known: readonly string[];
}

/** Gives the path of the value being read, followed by `below`. Called only when something is wrong. */
export type Locate = (...below: Path) => Path;

export interface NewerKeyUse {
  key: NewerKey;
  /** Locates the mapping that holds it. */
  at: Locate;
}

export const NONE: readonly never[] = [];

/** Reads values as Go's JSON decoder does: null is the zero value, and any other wrong type is an error. */
export class Reader {
  readonly mismatches: Mismatch[] = [];
  readonly unknownKeys: UnknownKey[] = [];
  /** Each use of a key that older servers drop, parents first. */
  readonly newerKeys: NewerKeyUse[] = [];
  readonly api: Endpoint['api'];
  readonly server: ServerProfile;

  constructor({ api, server }: Endpoint) {
    this.api = api;
    this.server = server;
  }

  /** What `read` gives, unless this server drops the key. */
  ifKept<Value>(value: Json | undefined, at: Locate, key: NewerKey, read: () => Value): Value | undefined {
    if (value === undefined || value === null) return undefined;
    this.newerKeys.push({ key, at });
    const { known, kept } = NEWER_KEYS[key];
    if (!this.server[known]) return undefined;
    const decoded = read();
    return this.server[kept] ? decoded : undefined;
  }

  mismatch(found: Json | undefined, expected: Mismatch['expected'], at: Locate, ...below: Path): undefined {
    if (found !== undefined && found !== null) this.mismatches.push({ path: at(...below), expected, found });
    return undefined;
  }

  string(value: Json | undefined, at: Locate, key: string): string | undefined {
    return typeof value === 'string' ? value : this.mismatch(value, 'a string', at, key);
  }

  boolean(value: Json | undefined, at: Locate, key: string): boolean | undefined {
    return typeof value === 'boolean' ? value : this.mismatch(value, 'a boolean', at, key);
  }

  number(value: Json | undefined, at: Locate, key: string): number | undefined {
    return typeof value === 'number' ? value : this.mismatch(value, 'a number', at, key);
  }

  integer(value: Json | undefined, at: Locate, key: string, bits = 64): number | undefined {
    // 2^63 - 1 rounds up to 2^63 as a JavaScript number, so that bound is let through.
    const limit = 2 ** (bits - 1);
    const fits = typeof value === 'number' && Number.isInteger(value) && value >= -limit && value <= limit - 1;
    return fits ? value : this.mismatch(value, 'a whole number', at, key);
  }

  object(value: Json | undefined, at: Locate, ...below: Path): JsonObject | undefined {
    return isObject(value) ? value : this.mismatch(value, 'a mapping', at, ...below);
  }

  list(value: Json | undefined, at: Locate, key: string): Json[] | undefined {
    return Array.isArray(value) ? value : this.mismatch(value, 'a list', at, key);
  }

  strings(value: Json | undefined, at: Locate, key: string): readonly string[] {
    const read = (item: Json, index: number): string =>
      typeof item === 'string' ? item : (this.mismatch(item, 'a string', at, key, index) ?? '');
    return this.list(value, at, key)?.map(read) ?? NONE;
  }

  /** A mapping with a fixed set of keys. */
  struct(value: Json | undefined, known: readonly string[], at: Locate, ...below: Path): Struct {
    const raw = this.object(value, at, ...below);
    for (const key in raw) if (!known.includes(key)) this.unknownKeys.push({ path: at(...below, key), known });
    return new Struct(this, raw, (...steps) => at(...below, ...steps));
  }
}

export class Struct {
  readonly reader: Reader;
  readonly present: boolean;
  readonly raw: JsonObject;
  readonly at: Locate;

  constructor(reader: Reader, raw: JsonObject | undefined, at: Locate) {
    this.reader = reader;
    this.present = raw !== undefined;
    this.raw = raw ?? {};
    this.at = at;
  }

  ifKept<Value>(key: NewerKey, read: (key: string) => Value): Value | undefined {
    return this.reader.ifKept(this.raw[key], this.at, key, () => read(key));
  }

  text(key: string): string {
    return this.optionalText(key) ?? '';
  }

  optionalText(key: string): string | undefined {
    return this.reader.string(this.raw[key], this.at, key);
  }

  flag(key: string): boolean | undefined {
    return this.reader.boolean(this.raw[key], this.at, key);
  }

  integer(key: string, bits: number): number | undefined {
    return this.reader.integer(this.raw[key], this.at, key, bits);
  }

  strings(key: string): readonly string[] {
    return this.reader.strings(this.raw[key], this.at, key);
  }

  struct(key: string, known: readonly string[]): Struct {
    return this.reader.struct(this.raw[key], known, this.at, key);
  }

  structs(key: string, known: readonly string[]): Struct[] {
    const items = this.reader.list(this.raw[key], this.at, key) ?? [];
    return items.map((item, index) => this.reader.struct(item, known, this.at, key, index));
  }
}
