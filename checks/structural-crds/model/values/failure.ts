import { isObject, type Json, type Path } from '../../../core/json.ts';
import { code } from '../../../core/wording.ts';
import type { Reason } from '../crd/cause.ts';
import type { BareFailure, FailureDetail } from '../crd/failure-codes.ts';

/** How the server spells the path of a cause that has none. */
export const NO_FIELD = '<nil>';

/** One reason for which the server refuses a value: a custom resource, or a `default`. */
export interface Failure {
  /** Below the value. */
  path: Path;
  /** As the server spells it. */
  field: string;
  reason: Reason;
  detail: FailureDetail;
  /** The CEL rule that it breaks, and the value that the rule read, which a `fieldPath` puts above `path`. */
  rule?: { text: string; at: Path };
  /** The defaults that have a part in it. */
  defaults?: [Path, Json][];
  /** `rule` for a CEL rule. `secondary` only follows from other causes, and `uncompiled` from a fault in the CRD: neither gets a finding. */
  kind?: 'rule' | 'secondary' | 'uncompiled';
}

/** A place in a value. It links to its parent, so that a walk builds no path until something fails. */
export class Spot {
  readonly #parent: Spot | undefined;
  readonly #step: string | number;
  readonly #isMapKey: boolean;

  private constructor(parent: Spot | undefined, step: string | number, isMapKey: boolean) {
    this.#parent = parent;
    this.#step = step;
    this.#isMapKey = isMapKey;
  }

  /** `field` is the server's path of the whole value: empty for a resource. */
  static root(field = ''): Spot {
    return new Spot(undefined, field, false);
  }

  child(step: string | number, isMapKey = false): Spot {
    return new Spot(this, step, isMapKey);
  }

  get path(): Path {
    return this.#parent ? [...this.#parent.path, this.#step] : [];
  }

  get rootField(): string {
    return this.#parent ? this.#parent.rootField : String(this.#step);
  }

  /** `spec.ports[0].labels[app]`: the spelling of every check but value validation. */
  get field(): string {
    if (!this.#parent) return this.rootField;
    const above = this.#parent.field;
    if (this.#isMapKey || typeof this.#step === 'number') return `${above}[${this.#step}]`;
    return above === '' ? this.#step : `${above}.${this.#step}`;
  }

  fail(reason: Reason, found: BareFailure | FailureDetail, more: Partial<Failure> = {}): Failure {
    const detail = typeof found === 'string' ? { code: found } : found;
    return { path: this.path, field: this.field || NO_FIELD, reason, detail, ...more };
  }
}

/** A value in a message. */
export function shown(value: Json): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'a mapping';
  return code(typeof value === 'string' ? value : String(value));
}
