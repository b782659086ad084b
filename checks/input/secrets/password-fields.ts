import { memoisedWeakly } from '../../core/collections.ts';
import { isObject, type Json } from '../../core/json.ts';
import type { Input } from '../../core/types.ts';
import { readInputs } from '../read.ts';

const PASSWORD_FORMAT = /format["']?\s*:\s*["']?password/;

/** `field` is the property whose schema `node` is, or lies in. */
function* fieldsBelow(node: Json | undefined, field?: string): Generator<string> {
  if (Array.isArray(node)) for (const item of node) yield* fieldsBelow(item, field);
  if (!isObject(node)) return;
  if (field !== undefined && node.format === 'password') yield field;
  for (const [keyword, child] of Object.entries(node)) {
    if (keyword !== 'properties' || !isObject(child)) yield* fieldsBelow(child, field);
    else for (const [name, schema] of Object.entries(child)) yield* fieldsBelow(schema, name);
  }
}

/** The names of the fields to which the input's schemas give `format: password`. Few inputs are worth parsing for it. */
export const passwordFieldsIn = memoisedWeakly(({ name, text }: Pick<Input, 'name' | 'text'>): string[] =>
  PASSWORD_FORMAT.test(text)
    ? readInputs([{ name, text }]).workspace.manifests.flatMap(({ value }) => [...fieldsBelow(value)])
    : [],
);
