import { isObject, type Json } from '../../../core/json.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import type { Reason } from '../crd/cause.ts';
import type { FailureDetail } from '../crd/failure-codes.ts';
import type { Schema } from '../crd/schema.ts';
import { compilePattern } from '../patterns/re2.ts';
import { childrenOf } from './children.ts';
import type { Correlation } from './correlation.ts';
import { type Failure, NO_FIELD, type Spot } from './failure.ts';
import { formatNamed } from './formats/index.ts';
import { enumFault, multipleFault, rangeFault, typeFault } from './keywords.ts';
import { breaches } from './limits.ts';

export interface ValueCheck {
  /** The server checks a default against the schema as written, and a resource against a tidied copy. */
  subject: 'default' | 'resource';
  server: ServerProfile;
}

const PLAIN_REASONS: Reason[] = ['FieldValueRequired', 'FieldValueNotSupported'];

interface Branch {
  failures: Failure[];
  /** How many checks ran. When every branch fails, the server reports the one that got furthest. */
  score: number;
}

/** Value validation puts a dot before a map's keys too, and between the root and a first index. */
function dottedField(spot: Spot, { indexesListsInPaths }: ServerProfile): string {
  const steps = spot.path.filter((step) => indexesListsInPaths || typeof step !== 'number');
  const below = steps.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
  return [spot.rootField, below.replace(/^\./, '')].filter(Boolean).join('.') || NO_FIELD;
}

class Validation {
  readonly failures: Failure[] = [];
  readonly #check: ValueCheck;

  constructor(check: ValueCheck) {
    this.#check = check;
  }

  /** Adds the value's failures, and returns its score. */
  visit(value: Json, node: Schema, spot: Spot, update?: Correlation): number {
    const before = this.failures.length;
    let score = this.#checkKeywords(value, node, spot);
    if (value !== null) score += this.#checkJunctors(value, node, spot);
    for (const child of childrenOf(value, node)) {
      score += this.visit(child.value, child.node, spot.child(child.step), update?.child(child.step));
    }
    if (this.failures.length > before && this.#check.server.ratchets && update?.forgiven) this.failures.length = before;
    return score;
  }

  #fail(spot: Spot, reason: Reason, detail: FailureDetail | undefined, more?: Partial<Failure>): void {
    if (!detail) return;
    const isToldApart = this.#check.server.tellsValueFaultsApart || PLAIN_REASONS.includes(reason);
    this.failures.push(
      spot.fail(isToldApart ? reason : 'FieldValueInvalid', detail, {
        field: dottedField(spot, this.#check.server),
        ...more,
      }),
    );
  }

  #checkKeywords(value: Json, node: Schema, spot: Spot): number {
    const { subject, server } = this.#check;
    const isResource = subject === 'resource';
    const checksNames = isResource ? server.checksNameFormats : server.checksNameFormatsInDefaults;
    const format = node.format === '' ? undefined : formatNamed(node.format, checksNames);
    const types = isResource && node.intOrString ? ['integer', 'string'] : node.type ? [node.type] : [];
    const formatName = format || !isResource ? node.format : '';
    const wrongType = typeFault(value, types, formatName, node.nullable);
    this.#fail(spot, 'FieldValueTypeInvalid', wrongType);
    this.#fail(spot, 'FieldValueNotSupported', enumFault(value, node), wrongType ? { kind: 'secondary' } : {});
    if (value === null) return wrongType ? 0 : 1;

    this.#checkLimits(value, node, spot);
    this.#fail(spot, 'FieldValueInvalid', multipleFault(value, node));
    if (isResource && server.checksNumberFormats) this.#fail(spot, 'FieldValueInvalid', rangeFault(value, node));
    const checksFormat = format && typeof value === 'string';
    if (checksFormat && !format(value)) {
      this.#fail(spot, 'FieldValueTypeInvalid', { code: 'format', value, format: node.format });
    }
    if (node.additionalProperties === false && isObject(value)) {
      for (const key of Object.keys(value).filter((each) => !node.properties.has(each))) {
        this.#fail(spot, 'FieldValueInvalid', { code: 'property-forbidden' }, { path: spot.child(key).path });
      }
    }
    const typeScore = types.length === 0 && formatName === '' ? 0 : wrongType ? 1 : 2;
    const kindScore = typeof value === 'boolean' ? 0 : typeof value === 'number' || Array.isArray(value) ? 2 : 1;
    return 4 + typeScore + kindScore + (checksFormat ? 1 : 0);
  }

  #checkLimits(value: Json, node: Schema, spot: Spot): void {
    const broken = [...breaches(value, node)];
    // A string gets one cause at most: too long, too short, or unlike its pattern.
    for (const breach of typeof value === 'string' ? broken.slice(0, 1) : broken) this.#fail(spot, ...breach);
    for (const name of isObject(value) ? node.required.filter((each) => !Object.hasOwn(value, each)) : []) {
      this.#fail(spot.child(name), 'FieldValueRequired', { code: 'required' });
    }
    if (typeof value !== 'string' || node.pattern === '' || broken.length > 0) return;
    const pattern = compilePattern(node.pattern);
    if (pattern instanceof Error || pattern.test(value)) return;
    this.#fail(spot, 'FieldValueInvalid', { code: 'pattern', value, pattern: node.pattern });
  }

  #tryBranch(value: Json, node: Schema, spot: Spot): Branch {
    const trial = new Validation(this.#check);
    return { failures: trial.failures, score: trial.visit(value, node, spot) };
  }

  #failJunctor(spot: Spot, detail: FailureDetail, more?: Partial<Failure>): void {
    this.#fail(spot, 'FieldValueInvalid', detail, { field: spot.rootField || NO_FIELD, ...more });
  }

  #checkAlternatives(keyword: 'anyOf' | 'oneOf', value: Json, node: Schema, spot: Spot): number {
    const branches = node[keyword].map((branch) => this.#tryBranch(value, branch, spot));
    const [first, ...others] = branches.filter((branch) => branch.failures.length === 0);
    if (first && (keyword === 'anyOf' || others.length === 0)) return first.score;
    if (first) {
      this.#failJunctor(spot, { code: 'several-alternatives', fitting: others.length + 1 });
      return 0;
    }
    const best = branches.reduce((leader, branch) => (branch.score > leader.score ? branch : leader));
    const alternatives = branches.flatMap(({ failures: [one] }) =>
      one ? { path: one.path.slice(spot.path.length), detail: one.detail } : [],
    );
    this.#failJunctor(spot, { code: 'no-alternative', keyword, alternatives });
    for (const failure of best.failures) this.failures.push({ ...failure, kind: 'secondary' });
    return best.score;
  }

  #checkJunctors(value: Json, node: Schema, spot: Spot): number {
    let score = 0;
    if (node.anyOf.length > 0) score += this.#checkAlternatives('anyOf', value, node, spot);
    if (node.oneOf.length > 0) score += this.#checkAlternatives('oneOf', value, node, spot);
    let failed = 0;
    for (const branch of node.allOf) {
      const before = this.failures.length;
      score += this.visit(value, branch, spot);
      if (this.failures.length > before) failed++;
    }
    if (failed > 0)
      this.#failJunctor(spot, { code: 'all-of', failsAll: failed === node.allOf.length }, { kind: 'secondary' });
    if (node.not && this.#tryBranch(value, node.not, spot).failures.length === 0) {
      this.#failJunctor(spot, { code: 'fits-not' });
    }
    return score;
  }
}

/** The server's value validation: types, formats, enums, limits, patterns and junctors. */
export function validateValue(
  value: Json,
  node: Schema,
  spot: Spot,
  check: ValueCheck,
  update?: Correlation,
): Failure[] {
  const validation = new Validation(check);
  validation.visit(value, node, spot, update);
  // The server gives a fault once, however many branches find it.
  const distinct = new Map<string, Failure>();
  for (const failure of validation.failures) {
    // The path stands for the value, and the server does not tell alternatives apart.
    const key = JSON.stringify([failure.path, { ...failure.detail, value: null, alternatives: null }]);
    if (!distinct.has(key) || distinct.get(key)?.kind === 'secondary') distinct.set(key, failure);
  }
  return [...distinct.values()];
}
