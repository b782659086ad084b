import type { Span } from '../../core/source.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Condition, Status } from './conditions.ts';
import type { FieldManager } from './managers.ts';

export const CONDITION_TYPES = ['Available', 'Progressing', 'Degraded', 'Upgradeable'] as const;
export type ConditionType = (typeof CONDITION_TYPES)[number];

export type Conditions = Record<ConditionType, Condition>;

/** A ClusterOperator's status, as one piece of input shows it: an object, a row, a description, a log line or a few conditions. */
export interface ShownStatus {
  form: 'object' | 'table' | 'describe' | 'installer' | 'log' | 'summary' | 'excerpt';
  name: string;
  /** Where its name is written. */
  at: Span;
  /** The `operator` entry of its versions. Empty and null as for a status. */
  version: string | null;
  conditions: Conditions;
  /** A table row whose cells could not all be matched to their columns. */
  unplaced: boolean;
  managers: FieldManager[];
  manifest?: Manifest;
  /** An earlier status of the same operator that said something else. */
  replaced?: ShownStatus | undefined;
}

/** A status, with the stretch of text that it was read from. */
export interface StatusText {
  at: Span;
  shown: ShownStatus;
}

/** Exact, because an operator may add types such as `SCAAvailable`. */
export function isConditionType(text: unknown): text is ConditionType {
  return CONDITION_TYPES.some((type) => type === text);
}

export function blankStatus(form: ShownStatus['form'], name: string, at: Span, status: Status = null): ShownStatus {
  const unseen = { status, at, reason: '', message: '' };
  const conditions = { Available: unseen, Progressing: unseen, Degraded: unseen, Upgradeable: unseen };
  return { form, name, at, version: null, conditions, unplaced: false, managers: [] };
}
