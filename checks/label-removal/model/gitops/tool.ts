import type { Applier } from '../../../platform/appliers.ts';
import type { MapName } from '../../verdict.ts';
import type { Maps } from '../types.ts';

/** What one of a tool's annotations makes it do with an object, in place of a plain apply. */
export type Effect =
  | 'none'
  /** It never applies the manifest. */
  | 'skip'
  /** It creates the object, and never updates it. */
  | 'create-only'
  /** It deletes the object and creates it again. */
  | 'recreate'
  | 'recreate-if-refused'
  /** It writes the manifest over the whole object. */
  | 'replace'
  | 'client-side'
  | 'server-side'
  /** It does not take over the keys of other field managers. */
  | 'keep-others';

/** One label or annotation, or one item of its comma-separated value. */
export interface Instruction {
  key: string;
  value: string;
}

/** The first row that matches an instruction decides. One in the tool's domain that matches none is not understood. */
export interface Row {
  key: RegExp;
  value?: RegExp;
  effect: Effect;
  /** Its effect when the live object has it. Without one, only the manifest counts. */
  onLive?: Effect;
  /** The row holds only if this does. `has` looks among the manifest's instructions. */
  when?(has: (key: RegExp, value?: RegExp) => boolean): boolean;
}

/** A controller that runs one of the appliers from a git repository. */
export interface GitOpsTool {
  name: string;
  appliers: Applier[];
  /** The field managers that it has written under, the current one first. */
  managers: string[];
  /** The start of its own keys. */
  domain: string;
  /** Where it looks for instructions. */
  reads: MapName[];
  rows: Row[];
  /** The keys of a live object that it adds on each sync. */
  trackingKeys(live: Maps): string[];
  /** It overwrites these kinds where it would recreate others, since deleting one deletes all that it holds. */
  neverRecreates?: string[];
}
