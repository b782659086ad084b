import { load } from 'js-yaml';
import { isObject, type Json } from '../../core/json.ts';
import type { Document } from '../../core/workspace.ts';
import { KUBECTL_SCHEMA } from './schema.ts';

export type Notation = 'yaml' | 'json';

export function notationOf({ source, span }: Document): Notation {
  return /^\{\s*"/.test(source.text.slice(span.start, span.start + 1024)) ? 'json' : 'yaml';
}

// Only these can be a number, a boolean or null. Asking the parser about every word is slow.
const MAY_BE_NO_STRING = /^[\d_]|^(?:y|n|yes|no|on|off|true|false|null)$/i;

function readsAsItself(word: string): boolean {
  return !MAY_BE_NO_STRING.test(word) || load(word, { schema: KUBECTL_SCHEMA }) === word;
}

/** A string bare where kubectl reads it back as the same string, and quoted otherwise. */
export function keyText(text: string, notation: Notation): string {
  const isBare = notation === 'yaml' && /^\w[\w./-]*$/.test(text) && readsAsItself(text);
  return isBare ? text : JSON.stringify(text);
}

export function inlineValue(value: Json, notation: Notation): string {
  if (typeof value === 'string') return keyText(value, notation);
  if (Array.isArray(value)) return `[${value.map((item) => inlineValue(item, notation)).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([key, item]) => `${keyText(key, notation)}: ${inlineValue(item, notation)}`)
    .join(', ')}}`;
}

function isInline(value: Json): boolean {
  return typeof value !== 'object' || value === null || Object.keys(value).length === 0;
}

function blockValue(value: Json, lineBreak: string): string {
  if (isInline(value)) return inlineValue(value, 'yaml');
  if (Array.isArray(value)) return value.map((item) => `- ${blockValue(item, `${lineBreak}  `)}`).join(lineBreak);
  return Object.entries(value ?? {})
    .map(([key, item]) => blockEntry(keyText(key, 'yaml'), item, lineBreak))
    .join(lineBreak);
}

/** `key: value` in block style. `lineBreak` is the line end followed by the key's indentation. */
export function blockEntry(key: string, value: Json, lineBreak: string): string {
  if (isInline(value)) return `${key}: ${inlineValue(value, 'yaml')}`;
  const inner = Array.isArray(value) ? lineBreak : `${lineBreak}  `;
  return `${key}:${inner}${blockValue(value, inner)}`;
}
