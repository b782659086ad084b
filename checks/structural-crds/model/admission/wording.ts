import { formatPath, type Json, type JsonObject, jsonEqual, type Path, valueAt } from '../../../core/json.ts';
import { code, list } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { Schema } from '../crd/schema.ts';
import { schemaAt } from '../values/children.ts';
import { type Failure, Spot } from '../values/failure.ts';
import { withAllDigits } from '../values/long-integers.ts';

export const RULES_NOT_RUN = Spot.root().fail('FieldValueInvalid', 'has CEL rules that were not run', { kind: 'echo' });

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
export function withDefaultsNamed(failure: Failure, sent: JsonObject, object: JsonObject, root: Schema): Failure {
  const { path, kind, rule } = failure;
  const hasPart = ([at]: [Path, Json]): boolean =>
    !rule || at.length <= rule.at.length || rule.text.includes(String(at.at(-1)));
  const filled = kind === 'echo' ? [] : defaultsAround(rule?.at ?? path, sent, object, root).filter(hasPart);
  return { ...failure, defaults: filled.map(([at, value]) => code(`${formatPath(at)}: ${JSON.stringify(value)}`)) };
}

export function sentenceOf({ path, fault, defaults = [] }: Failure): string {
  const found = `${path.length === 0 ? 'The resource' : code(formatPath(path))} ${fault}.`;
  const filled = defaults.length > 0 ? ` The server first filled in the default ${list(defaults, 'and', 3)}.` : '';
  return found + filled;
}

export function sentenceIn(manifest: Manifest, failure: Failure): string {
  return withAllDigits(sentenceOf(failure), manifest, failure.path);
}
