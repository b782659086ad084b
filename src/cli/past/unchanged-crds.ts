// CRDs are most of a repository's bytes, and comparing one with itself shows nothing.
import type { Input } from '../../../checks/index.ts';
import { isGoFile } from '../../../checks/input/api.ts';
import { documentsOf, kindAndNameOf } from '../render/outline.ts';

/** Undefined if the text holds anything else, or is not laid out as generators write CRDs. */
function crdNamesIn(text: string): string[] | undefined {
  const objects = documentsOf(text)
    .filter((document) => /^[^#\s]/m.test(document))
    .map(kindAndNameOf);
  const isAllCrds =
    objects.length > 0 && objects.every(({ kind, name }) => kind === 'CustomResourceDefinition' && name);
  return isAllCrds ? objects.map(({ name }) => name) : undefined;
}

/**
 * The old files that hold only unchanged CRDs, which no other old or changed file names.
 * The smallest is not among them, so that the check still finds something to compare.
 */
export function needlessOldCrds(previous: Input[], current: Input[]): Set<Input> {
  // Old Go types make CRDs without naming them.
  if (previous.some(({ name }) => isGoFile(name))) return new Set();
  const today = new Map(current.map(({ name, text }) => [name, text]));
  const unchanged = previous.filter(({ name, text }) => today.get(name) === text);
  const namesOf = new Map(
    unchanged
      .flatMap((input) => {
        const names = crdNamesIn(input.text);
        return names ? [[input, names] as const] : [];
      })
      .sort(([a], [b]) => a.text.length - b.text.length)
      .slice(1),
  );
  const same = new Set(unchanged.map(({ name }) => name));
  const needed = [...previous.filter((input) => !namesOf.has(input)), ...current.filter(({ name }) => !same.has(name))];
  for (const { text } of needed) {
    for (const [input, names] of namesOf) {
      if (!names.some((name) => text.includes(name))) continue;
      namesOf.delete(input);
      needed.push(input);
    }
  }
  return new Set(namesOf.keys());
}
