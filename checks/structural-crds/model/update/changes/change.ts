import type { Schema } from '../../crd/schema.ts';

/** What a change does to the objects that a cluster already holds. Worst first. */
const EFFECTS = ['loses-data', 'refuses-existing', 'unknown', 'changes-reads', 'safe'] as const;
export type Effect = (typeof EFFECTS)[number];

/** Stands as the keyword where an update turns pruning on for the whole CRD. */
export const PRUNING_FLAG = 'preserveUnknownFields';

/** How one schema node differs from its old self. */
export interface Difference {
  effect: Effect;
  /** A predicate of the field: "is now required". */
  what: string;
  /** The keyword that differs, on whichever side has it. */
  keyword?: string;
  /** The change is about this field of the node, which at most one side declares. */
  field?: string;
  /** The schema's keywords alone, without defaults or rules, may now refuse an old object. OLM v0 checks just that. */
  failsBareValidation?: boolean;
  /** Every server still takes edits of an object that does not meet it. Only a create is refused. */
  staysEditable?: boolean;
}

export interface SchemaChange extends Difference {
  before: Schema;
  after: Schema;
}

export function worstFirst(a: { effect: Effect }, b: { effect: Effect }): number {
  return EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect);
}

export function safe(keyword: string, what: string): Difference {
  return { effect: 'safe', keyword, what };
}

/** A tightening of a keyword. It is `unknown` where old values may all still pass, as under a reworded pattern. */
export function stricter(keyword: string, what: string, effect: Effect = 'refuses-existing'): Difference {
  return { effect, keyword, what, failsBareValidation: true };
}
