import { code } from '../../../core/wording.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import { type Cause, causeOf, inNode, nameOf } from '../crd/cause.ts';
import type { Schema, ValidationRule } from '../crd/schema.ts';
import { type DialectFor, type NodeRules, rulesOf } from './compile.ts';
import { compileCauses } from './compile-causes.ts';
import { adviceFor, nearLimitNotes } from './cost/advice.ts';
import { costCauses } from './cost/causes.ts';
import { type Expense, expenseOf, type Ledger } from './cost/ledger.ts';
import { ByDialect, dialectOf } from './language/dialect.ts';
import { Undecided } from './language/errors.ts';
import { EXPRESSION_KEYS, KEYWORD, NOUNS } from './language/keys.ts';

interface CelOptions {
  /** Nodes whose rules the server does not compile, because of another error at or below them. */
  skips?: ReadonlySet<Schema>;
  /** The rules anywhere in the CRD that an update replaces. */
  stored?: readonly ValidationRule[];
  /** An update leaves this schema as it was. */
  schemaUnchanged?: boolean;
}

/** The rules of one schema, compiled once for all servers. */
interface SchemaRules {
  /** Cheap enough to ask of every server. */
  causesOn(server: ServerProfile, options?: CelOptions): Cause[];
  /** The same causes with the bounds that would fix those of cost, and what the server does not report. */
  check(server: ServerProfile, options?: CelOptions): CelCheck;
}

export interface CelCheck {
  causes: Cause[];
  /** Advice that refuses nothing. */
  notes: Cause[];
  unchecked: string[];
  /** Absent if the rules were not reached. */
  ledger?: Ledger;
}

interface Compilation {
  causes: Cause[];
  unchecked: string[];
  expenses: Expense[];
}

function compileNode(rules: NodeRules, dialectFor: DialectFor): Compilation {
  const { node, self, isTyped } = rules;
  const result: Compilation = { causes: [], unchecked: [], expenses: [] };
  if (!isTyped) result.causes.push(causeOf('InternalError')(inNode(node, KEYWORD), 'rules-without-type'));
  for (const compiled of rules.in(dialectFor)) {
    result.causes.push(...compileCauses(node, compiled));
    for (const key of EXPRESSION_KEYS) {
      const [program, text] = [compiled[key], compiled.entry[key]];
      if (program instanceof Undecided) {
        result.unchecked.push(`the ${NOUNS[key]} ${code(text)} on ${nameOf(node)} (${program.message})`);
      } else if (program && 'expr' in program) {
        result.expenses.push(expenseOf({ node, self, index: compiled.index, key, program }, dialectFor(key, text)));
      }
    }
  }
  return result;
}

export function schemaRulesOf(nodes: readonly Schema[]): SchemaRules {
  const all = nodes
    .filter((node) => node.validations.length > 0)
    .map((node) => ({ rules: rulesOf(node), known: new ByDialect<Compilation>() }));

  function compileOn(server: ServerProfile, { skips, stored, schemaUnchanged }: CelOptions): Compilation & Ledger {
    const dialect = dialectOf(server, 'new');
    const trusted = server.trustsStoredExpressions ? stored : undefined;
    const inUpdate: DialectFor = (key, text) =>
      trusted?.some((entry) => entry[key] === text) ? dialectOf(server, 'stored') : dialect;
    const compilations = all
      .filter(({ rules }) => server.keepsValidations && !skips?.has(rules.node))
      .map(({ rules, known }) =>
        trusted ? compileNode(rules, inUpdate) : known.get(dialect, (asked) => compileNode(rules, () => asked)),
      );
    return {
      causes: compilations.flatMap(({ causes }) => causes),
      unchecked: compilations.flatMap(({ unchecked }) => unchecked),
      expenses: compilations.flatMap(({ expenses }) => expenses),
      dialect,
      limitsEach: !(schemaUnchanged && server.forgivesCostOfUnchangedSchema),
    };
  }

  return {
    causesOn(server, options = {}) {
      const compiled = compileOn(server, options);
      return [...compiled.causes, ...costCauses(compiled)];
    },
    check(server, options = {}) {
      const compiled = compileOn(server, options);
      const causes = [...compiled.causes, ...costCauses(compiled, adviceFor)];
      return { causes, notes: nearLimitNotes(compiled), unchecked: compiled.unchecked, ledger: compiled };
    },
  };
}
