import type { Path } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import type { BareCode, Detail } from './cause-codes.ts';
import { fieldOf, pathOf, resourcePathOf, type Schema } from './schema.ts';

export type Reason =
  | 'FieldValueRequired'
  | 'FieldValueInvalid'
  | 'FieldValueForbidden'
  | 'FieldValueNotSupported'
  | 'FieldValueDuplicate'
  | 'FieldValueTooMany'
  | 'FieldValueTooLong'
  | 'FieldValueTypeInvalid'
  | 'InternalError';

export interface Place {
  /** As the server spells it. */
  field: string;
  /** In the author's file. If nothing is written there, the nearest ancestor is underlined. */
  path: Path;
  /** The schema node at fault. */
  node?: Schema;
}

interface Particulars {
  /** It only follows from another cause, or another convention reports it, so it gets no finding. */
  secondary?: boolean;
  /** The node whose check found it, where that is above `node`. */
  checkedAt?: Schema;
  /** The part at fault, where `path` leads to a CEL expression. */
  within?: { start: number; end: number } | undefined;
  /** What was probably meant in place of that part, or of an unknown key. */
  likely?: string | undefined;
  /** Edits of the CEL expression that take the fault away. */
  rewrites?: { start: number; end: number; text: string }[] | undefined;
  /** Which servers give it, where a check finds it for others than the one that was asked. */
  givenBy?(server: ServerProfile): boolean;
}

/** One entry in the server's refusal of a CRD. */
export type Cause = Place & Detail & Particulars & { reason: Reason };

export function causeOf(reason: Reason): (at: Place, detail: BareCode | (Detail & Particulars)) => Cause {
  return (at, detail) => ({ ...at, reason, ...(typeof detail === 'string' ? { code: detail } : detail) });
}

export const required = causeOf('FieldValueRequired');
export const invalid = causeOf('FieldValueInvalid');
export const forbidden = causeOf('FieldValueForbidden');
export const unsupported = causeOf('FieldValueNotSupported');

export function isGivenBy(cause: Cause, server: ServerProfile): boolean {
  return cause.givenBy?.(server) ?? true;
}

/** The server's spelling of steps below a node: `x-kubernetes-validations[0].rule`. */
export function spell(steps: Path): string {
  return steps.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
}

/** A place that the file and the server spell alike. */
export function place(...path: Path): Place {
  return { path, field: spell(path).slice(1) };
}

export function below({ path, field }: Place, ...steps: Path): Place {
  return { path: [...path, ...steps], field: field + spell(steps) };
}

export function inNode(node: Schema, ...steps: Path): Place {
  return { field: fieldOf(node) + spell(steps), path: pathOf(node, ...steps), node };
}

/** Names a node in a message, by the resource's field that it describes. */
export function nameOf(node: Schema): string {
  const path = resourcePathOf(node);
  return path === '' ? 'the schema root' : code(path);
}
