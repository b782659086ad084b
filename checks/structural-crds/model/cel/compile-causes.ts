import { type Cause, inNode, invalid, type Place } from '../crd/cause.ts';
import type { Schema } from '../crd/schema.ts';
import { type CompiledRule, TooNew } from './compile.ts';
import { CompileError, Undecided } from './language/errors.ts';
import { EXPRESSION_KEYS, KEYWORD } from './language/keys.ts';

/** The outermost list above the node whose items cannot be paired with their old selves. */
function unpairedList(node: Schema): Schema | undefined {
  const { parent } = node;
  if (!parent) return undefined;
  return unpairedList(parent) ?? (node.keyword === 'items' && parent.listType !== 'map' ? parent : undefined);
}

/** Why the server does not compile a rule or its message. */
export function* compileCauses(node: Schema, compiled: CompiledRule): Generator<Cause> {
  const { optionalOldSelf, index, rule } = compiled;
  const at = (key: string): Place => inNode(node, KEYWORD, index, key);
  for (const key of EXPRESSION_KEYS) {
    const result = compiled[key];
    if (result instanceof CompileError) {
      const { message: fault, remedy, within, likely } = result;
      yield invalid(at(key), { code: 'expression-invalid', fault, remedy, within, likely });
    } else if (result instanceof TooNew) {
      const { needs } = result;
      const older = needs.flatMap(({ at: { start, end }, older: text }) => (text ? { start, end, text } : []));
      const [values, rewrites] = [needs.map(({ what }) => what), older.length === needs.length ? older : undefined];
      yield invalid(at(key), { code: 'expression-too-new', values, within: needs[0]?.at, rewrites });
    }
  }
  if (rule instanceof Undecided) return;
  // To the server, a rule that does not compile reads nothing.
  const oldSelf = 'oldSelf' in rule ? rule.oldSelf : undefined;
  const list = oldSelf && unpairedList(node);
  if (list) yield invalid(at('rule'), { code: 'old-self-unpaired', list, within: oldSelf });
  if (oldSelf || optionalOldSelf === undefined) return;
  yield invalid(at('optionalOldSelf'), { code: 'optional-old-self-unused', secondary: rule instanceof Error });
}
