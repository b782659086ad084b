import { once } from '../core/collections.ts';
import { isObject, type Json, type JsonObject, setOwn, valueAt } from '../core/json.ts';
import type { Edit, Fix } from '../core/types.ts';
import type { Change, Document } from '../core/workspace.ts';

/** An edit with what it means to do. The guard reads that, and publishes the edit without it. */
export interface IntendedEdit extends Edit {
  intent?: { document: Document; change: Change };
}

/** A fix whose edits are dear, and whose maker proves them itself. They are made when first read, and not tried again. */
export interface ProvenFix extends Fix {
  proven: true;
}

export function isProven(fix: Fix): boolean {
  return 'proven' in fix;
}

export function provenFix(title: string, make: () => Edit[]): ProvenFix {
  const made = once(make);
  return {
    title,
    safe: false,
    proven: true,
    get edits() {
      return made();
    },
  };
}

export function editsFor(
  document: Document,
  change: Change,
  inYaml: () => Edit[] | undefined,
): IntendedEdit[] | undefined {
  if (document.edit) return document.edit(change);
  const intent = { document, change };
  return inYaml()?.map((edit) => ({ ...edit, intent }));
}

/** Renames come last, the deepest first, because the other paths use the old names. */
function rank({ type, path }: Change): number {
  return type === 'rename' ? 1 / path.length : 0;
}

/** `before` with the changes made at their own paths alone, and so not at any alias of them. */
export function intendedValue(before: Json, changes: Change[], after: Json): Json {
  const copies = new Set<unknown>();
  const ownCopy = (value: Json | undefined): JsonObject => {
    if (copies.has(value)) return value as JsonObject;
    const copy = Array.isArray(value) ? [...value] : isObject(value) ? { ...value } : {};
    copies.add(copy);
    return copy as JsonObject;
  };
  const holder = ownCopy({ root: before });
  for (const change of changes.toSorted((a, b) => rank(a) - rank(b))) {
    let [parent, key] = [holder, 'root'];
    for (const step of change.path) {
      const child = ownCopy(Object.hasOwn(parent, key) ? parent[key] : undefined);
      setOwn(parent, key, child);
      [parent, key] = [child, String(step)];
    }
    if (change.type === 'rename') setOwn(parent, change.name, parent[key] ?? null);
    if (change.type === 'set') setOwn(parent, key, change.value);
    else if (change.type === 'rewrite') setOwn(parent, key, valueAt(after, ...change.path) ?? null);
    else if (change.type === 'remove' || change.name !== key) delete parent[key];
  }
  return holder.root ?? null;
}
