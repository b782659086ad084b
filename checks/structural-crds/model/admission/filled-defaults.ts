import { type Json, type JsonObject, jsonEqual, type Path, valueAt } from '../../../core/json.ts';
import type { Schema } from '../crd/schema.ts';
import { schemaAt } from '../values/children.ts';
import type { Failure } from '../values/failure.ts';

const MOST_LOOKED_AT = 200;

/** The values that the server filled in: the one that holds `path`, or else those a little below it. */
function defaultsAround(path: Path, sent: JsonObject, object: JsonObject, root: Schema): [Path, Json][] {
  const isWritten = (at: Path): boolean => (valueAt(sent, ...at) ?? null) !== null;
  const unwritten = path.findIndex((_, end) => !isWritten(path.slice(0, end + 1)));
  const queue = [unwritten < 0 ? path : path.slice(0, unwritten + 1)];
  const found: [Path, Json][] = [];
  for (const at of queue) {
    const value = valueAt(object, ...at);
    const given = at.reduce<Schema | undefined>(schemaAt, root)?.default;
    if (!isWritten(at)) {
      // In an update, a value that is not sent may also be a stored one.
      const isDefault =
        given !== undefined && value !== undefined && (typeof given === 'object' || jsonEqual(given, value));
      if (isDefault) found.push([at, value]);
    } else if (typeof value === 'object' && value !== null) {
      const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
      queue.push(...steps.slice(0, MOST_LOOKED_AT - queue.length).map((step) => [...at, step]));
    }
  }
  return found;
}

/** A default is not in the user's text, so a refusal that it causes must show it. */
export function withFilledDefaults(failure: Failure, sent: JsonObject, object: JsonObject, root: Schema): Failure {
  const { path, kind, rule } = failure;
  const hasPart = ([at]: [Path, Json]): boolean =>
    !rule || at.length <= rule.at.length || rule.text.includes(String(at.at(-1)));
  const defaults = kind === 'secondary' ? [] : defaultsAround(rule?.at ?? path, sent, object, root).filter(hasPart);
  return { ...failure, defaults };
}
