// Located access to a catalog's documents. opm matches field names in any case, and its own examples capitalise them.
import { isObject, type Json, type Path } from '../../core/json.ts';
import type { Span } from '../../core/source.ts';
import type { Document } from '../../core/workspace.ts';

export interface Field {
  document: Document;
  path: Path;
  /** Undefined if the field is absent. */
  value: Json | undefined;
}

export function rootField(document: Document): Field {
  return { document, path: [], value: document.value };
}

export function fieldOf({ document, path, value }: Field, name: string): Field {
  const object = isObject(value) ? value : {};
  const key = Object.hasOwn(object, name)
    ? name
    : Object.keys(object).find((each) => each.toLowerCase() === name.toLowerCase());
  return { document, path: [...path, key ?? name], value: key === undefined ? undefined : object[key] };
}

export function itemsOf(parent: Field, name: string): Field[] {
  const { document, path, value } = fieldOf(parent, name);
  return Array.isArray(value) ? value.map((item, at) => ({ document, path: [...path, at], value: item })) : [];
}

/** Empty if the field is absent. A number counts as its text, so that a channel `4.1` still has a name. */
export function textIn(parent: Field, name: string): string {
  const { value } = fieldOf(parent, name);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export function spanOf({ document, path }: Field): Span {
  return document.valueSpan(path);
}

/** Set for the documents of a catalog or a catalog template. */
export function schemaOf(field: Field): string | undefined {
  const schema = textIn(field, 'schema');
  return schema.startsWith('olm.') ? schema : undefined;
}
