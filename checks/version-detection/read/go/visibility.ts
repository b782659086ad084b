// Which files can mean the same thing by a name. Without types, this goes by folders, imports and the name itself.
import type { GoCode } from '../../../platform/go/tree.ts';

/** A function or package variable by its name, a field or method as `.name`, and a bare `Version` as `holder.Version`. */
export type Key = string;

/** A field or method called just `Version` belongs to too many types to follow by name. */
export const NAMES_VERSION = /\wversion|ocp|openshift/i;

export function nameIn(key: Key): string {
  return key.replace(/^\./, '');
}

function imports({ text }: GoCode, { span }: GoCode): boolean {
  const ending = span.source.folder.split('/').filter(Boolean).at(-1);
  return ending !== undefined && text.includes(`/${ending}"`);
}

export function isVisible(key: Key, origin: GoCode, user: GoCode): boolean {
  if (origin === user) return true;
  const isExported = /^\.?[A-Z]/.test(key);
  if (isExported && key.startsWith('.') && !NAMES_VERSION.test(key)) return false;
  if (origin.span.source.folder === user.span.source.folder) return true;
  // A field is often filled in by the package that imports its type.
  return isExported && (imports(user, origin) || (key.startsWith('.') && imports(origin, user)));
}

/** Values by their key, and by the file that gave them that key. */
export class SymbolTable<Value> {
  readonly entries = new Map<Key, Map<GoCode, Value>>();

  set(key: Key, file: GoCode, value: Value): void {
    this.entries.set(key, (this.entries.get(key) ?? new Map<GoCode, Value>()).set(file, value));
  }

  get(keys: Key[], file: GoCode): Value | undefined {
    for (const key of keys) {
      const byFile = this.entries.get(key);
      const value = byFile && (byFile.get(file) ?? [...byFile].find(([origin]) => isVisible(key, origin, file))?.[1]);
      if (value) return value;
    }
    return undefined;
  }
}
