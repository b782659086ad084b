import type { Span } from '../../core/source.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { FieldManager } from './managers.ts';

export const CONDITION_TYPES = ['Available', 'Progressing', 'Degraded', 'Upgradeable'] as const;
export type ConditionType = (typeof CONDITION_TYPES)[number];

/** Empty for a condition that the operator has not reported. Null if the input does not show it. */
export type Status = 'True' | 'False' | 'Unknown' | '' | null;

export interface Condition {
  status: Status;
  /** The status itself where it is written, otherwise the operator's name. */
  at: Span;
  reason: string;
  message: string;
}

export type Conditions = Record<ConditionType, Condition>;

/** One sight of a ClusterOperator's status: an object, a row, a description, a log line or a few conditions. */
export interface Sighting {
  form: 'object' | 'table' | 'describe' | 'log' | 'excerpt';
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
}

/** A sighting, with the stretch of text that it was read from. */
export interface Sighted {
  at: Span;
  sighting: Sighting;
}

export function isStatusWord(text: unknown): text is 'True' | 'False' | 'Unknown' {
  return text === 'True' || text === 'False' || text === 'Unknown';
}

/** Exact, because an operator may add types such as `SCAAvailable`. */
export function isConditionType(text: unknown): text is ConditionType {
  return CONDITION_TYPES.some((type) => type === text);
}

export function newSighting(form: Sighting['form'], name: string, at: Span, status: Status = null): Sighting {
  const unseen = { status, at, reason: '', message: '' };
  const conditions = { Available: unseen, Progressing: unseen, Degraded: unseen, Upgradeable: unseen };
  return { form, name, at, version: null, conditions, unplaced: false, managers: [] };
}
