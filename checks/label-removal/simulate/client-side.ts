import { isObject, type Json, type JsonObject, type Path, valueAt } from '../../core/json.ts';
import type { ApplierModel, Keys, Selector, Sent, SentMap, Stored, Write } from '../analysis.ts';
import { merged, readKeys, without } from './key-maps.ts';
import { recordOf, withLastApplied } from './last-applied.ts';
import { basisOf } from './recorded-kinds.ts';
import { eachMap } from './sent.ts';
import { submit } from './server.ts';

/** The patch sets the field, or a parent of it, to null: the manifest does, or has dropped what it last had. */
function isCleared(last: JsonObject | undefined, next: JsonObject, path: Path): boolean {
  return path.some((_, index) => {
    const field = path.slice(0, index + 1);
    const value = valueAt(next, ...field);
    return value === null || (value === undefined && valueAt(last, ...field) !== undefined);
  });
}

export function clearedMaps({ lastApplied }: Stored, sent: Sent): SentMap[] {
  const next = recordOf(sent);
  return sent.maps.filter(({ path }) => isCleared(lastApplied, next, path));
}

function patched(live: Keys, last: JsonObject | undefined, next: JsonObject, path: Path): Keys {
  if (isCleared(last, next, path)) return new Map();
  const written = valueAt(next, ...path);
  const has = (map: Json | undefined, key: string): boolean => isObject(map) && Object.hasOwn(map, key);
  const recorded = valueAt(last, ...path);
  return without(merged(live, readKeys(written)), (key) =>
    has(written, key) ? valueAt(written, key) === null : has(recorded, key),
  );
}

function patchedSelector(before: Stored | undefined, sent: Sent, next: JsonObject): Selector | undefined {
  if (!sent.selector) return before?.selector;
  const last = before?.lastApplied;
  const expressions = ['spec', 'selector', 'matchExpressions'];
  const keepsExpressions = valueAt(next, ...expressions) === undefined && !isCleared(last, next, expressions);
  return {
    labels: patched(before?.selector?.labels ?? new Map(), last, next, ['spec', 'selector', 'matchLabels']),
    expressions: keepsExpressions ? (before?.selector?.expressions ?? []) : sent.selector.expressions,
  };
}

function apply(before: Stored | undefined, sent: Sent): Write {
  const next = recordOf(sent);
  const maps = eachMap(sent, ({ name, path }) => {
    const keys = patched(before?.maps[name] ?? new Map(), before?.lastApplied, next, path);
    return name === 'annotations' ? withLastApplied(keys, sent) : keys;
  });
  return submit(sent, { maps, selector: patchedSelector(before, sent, next), lastApplied: next }, before);
}

export const clientSide: ApplierModel = {
  handling: ({ kind }) => ({ style: 'kubectl', basis: basisOf('client-side', kind) }),
  create: (sent) => apply(undefined, sent),
  update: apply,
};
