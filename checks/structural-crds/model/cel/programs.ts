import type { Schema } from '../crd/schema.ts';
import { boundOf, elementOf, leastBytes, longestInEnum } from './cost/sizes.ts';
import { CompileError, Undecided } from './language/errors.ts';
import type { Expr } from './language/expr.ts';
import { celTypeOf, escapeReserved, fieldsOf, isBuiltIn } from './language/from-schema.ts';
import { type CelType, DYN, optionalType } from './language/type.ts';
import { parseExpression } from './syntax/parse.ts';
import { type Program, programOf } from './types/program.ts';

// Generated CRDs repeat a rule wherever its Go type is used, and again in each version.

interface Parsed {
  expr: Expr;
  isTooDeepForOlder: boolean;
  /** Those that may name a field, escaped. */
  words: Set<string>;
  byShape: Map<string, Program>;
}

const MOST_KEPT = 4000;

const byText = new Map<string, Parsed>();
let kept = 0;

/** All about a node that can matter to the types or the cost of an expression made of these words. */
function shapeOf(node: Schema, words: Set<string>): string {
  const own = `${node.intOrString || node.type} ${JSON.stringify(node.format)} ${boundOf(node)} ${isBuiltIn(node)}`;
  const element = elementOf(node);
  if (element) return `${own} ${leastBytes(element)}[${shapeOf(element, words)}]`;
  if (node.type !== 'object') return `${own} ${node.enum?.length ? longestInEnum(node) : ''}`;
  let fields = '';
  for (const [name, field] of fieldsOf(node)) if (words.has(name)) fields += `${name}:${shapeOf(field.node, words)},`;
  return `${own}{${fields}}`;
}

function parsed(text: string): Parsed {
  const known = byText.get(text);
  if (known) return known;
  const words = new Set(text.match(/[A-Za-z_]\w*/g)?.map(escapeReserved));
  const fresh = { ...parseExpression(text), words, byShape: new Map() };
  byText.set(text, fresh);
  kept++;
  return fresh;
}

/** Equal expressions on equal schemas give the same program. Errors name their node, so they are not shared. */
export function compileExpression(
  text: string,
  self: Schema,
  wrapsOld: boolean,
  wanted: CelType,
): Program | CompileError | Undecided {
  if (kept > MOST_KEPT) {
    byText.clear();
    kept = 0;
  }
  try {
    const { expr, isTooDeepForOlder, words, byShape } = parsed(text);
    const shape = `${wanted.kind} ${wrapsOld} ${shapeOf(self, words)}`;
    const known = byShape.get(shape);
    if (known) return known;
    const type = celTypeOf(self) ?? DYN;
    const program = programOf(
      text,
      expr,
      new Map(Object.entries({ self: type, oldSelf: wrapsOld ? optionalType(type) : type })),
      wanted,
    );
    if (isTooDeepForOlder) program.needs.push({ feature: 'deepNesting', at: expr, what: 'very deep nesting' });
    if (program.objections.length === 0) byShape.set(shape, program);
    kept++;
    return program;
  } catch (error) {
    if (error instanceof CompileError || error instanceof Undecided) return error;
    throw error;
  }
}
