import { memoisedWeakly } from '../../../core/collections.ts';
import { valueAt } from '../../../core/json.ts';
import type { Schema, ValidationRule } from '../crd/schema.ts';
import type { Dialect } from './language/dialect.ts';
import { CompileError, type Undecided } from './language/errors.ts';
import { celTypeOf, selfSchemaOf } from './language/from-schema.ts';
import { type ExpressionKey, KEYWORD } from './language/keys.ts';
import { BOOL, type CelType, STRING } from './language/type.ts';
import { compileExpression } from './programs.ts';
import type { Need } from './types/needs.ts';
import type { Program } from './types/program.ts';

/** A sound expression that this server refuses, and a newer one compiles. */
export class TooNew extends Error {
  readonly needs: Omit<Need, 'feature'>[];

  constructor(needs: TooNew['needs']) {
    super('it needs a newer server');
    this.needs = needs;
  }
}

export type Compiled = Program | CompileError | TooNew | Undecided;

export interface CompiledRule {
  entry: ValidationRule;
  index: number;
  /** As the server holds it: undefined if it drops that key. */
  optionalOldSelf: boolean | undefined;
  rule: Compiled;
  /** Absent if there is none, or if the rule does not compile. */
  messageExpression: Compiled | undefined;
}

/** An expression that a server already holds may use libraries that it keeps from new ones. */
export type DialectFor = (key: ExpressionKey, text: string) => Dialect;

/** The rules of one node. Each is compiled once, with every feature, and then held against any server. */
export class NodeRules {
  readonly node: Schema;
  readonly self: Schema;
  /** CEL has no type for a node without `type`, nor for a list or map of such nodes. */
  readonly isTyped: boolean;
  readonly #compiled = new Map<string, Compiled>();

  constructor(node: Schema) {
    this.node = node;
    this.self = selfSchemaOf(node);
    this.isTyped = celTypeOf(this.self) !== undefined;
  }

  /** Less blank ones. */
  in(dialectFor: DialectFor): CompiledRule[] {
    const rules: CompiledRule[] = [];
    for (const [index, entry] of this.node.validations.entries()) {
      if (!this.isTyped || entry.rule.trim() === '') continue;
      const dialect = dialectFor('rule', entry.rule);
      const rule = this.#in(dialectFor, index, 'rule', BOOL);
      const hasMessage =
        entry.messageExpression !== '' && !(rule instanceof Error) && dialect('keepsMessageExpression');
      const messageExpression = hasMessage ? this.#in(dialectFor, index, 'messageExpression', STRING) : undefined;
      const isDropped = entry.optionalOldSelf === undefined || !dialect('keepsOptionalOldSelf');
      rules.push({
        entry,
        index,
        optionalOldSelf: isDropped ? undefined : entry.optionalOldSelf,
        rule,
        messageExpression,
      });
    }
    return rules;
  }

  #in(dialectFor: DialectFor, index: number, key: ExpressionKey, wanted: CelType): Compiled {
    const text = this.node.validations[index]?.[key] ?? '';
    const dialect = dialectFor(key, text);
    const compiled = (wrapsOld: boolean): Compiled => {
      const id = `${key} ${index} ${wrapsOld}`;
      const result = this.#compiled.get(id) ?? compileExpression(text, this.self, wrapsOld, wanted);
      this.#compiled.set(id, result);
      return result;
    };
    // Decoding for an older server leaves the key out of the entry.
    const asksToWrap = valueAt(this.node.raw, KEYWORD, index, 'optionalOldSelf') === true;
    const program = compiled(asksToWrap && dialect('keepsOptionalOldSelf'));
    if (program instanceof CompileError && asksToWrap && !(compiled(true) instanceof Error)) {
      return new TooNew([{ at: program.within, what: '`optionalOldSelf`' }]);
    }
    if (program instanceof Error) return program;
    const objection = program.objections.find(({ of }) => dialect(of));
    if (objection) return objection.error;
    const unmet = program.needs.filter(({ feature }) => !dialect(feature));
    return unmet.length > 0 ? new TooNew(unmet) : program;
  }
}

export const rulesOf: (node: Schema) => NodeRules = memoisedWeakly((node: Schema) => new NodeRules(node));
