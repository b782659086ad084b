import { memoisedWeakly } from '../../../core/collections.ts';
import { isObject, type JsonObject, objectAt } from '../../../core/json.ts';
import { LAST_APPLIED } from '../../../platform/annotations.ts';
import { merged, without } from '../key-maps.ts';
import type { Keys, Sent } from '../types.ts';

/** The manifest as kubectl records it: always with an annotations map, and never with an older record in it. */
export function recordOf({ manifest, maps }: Sent): JsonObject {
  const written = maps.find(({ name }) => name === 'annotations')?.strings ?? new Map();
  const annotations = Object.fromEntries(without(written, (key) => key === LAST_APPLIED));
  return { ...manifest.value, metadata: { ...objectAt(manifest.value, 'metadata'), annotations } };
}

// Go escapes these three, which counts towards the limit on annotations.
const serialised = memoisedWeakly(
  (sent: Sent) =>
    `${JSON.stringify(recordOf(sent)).replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)}\n`,
);

export function withLastApplied(annotations: Keys, sent: Sent): Keys {
  return merged(annotations, [[LAST_APPLIED, serialised(sent)]]);
}

export function readLastApplied(annotations: Keys): JsonObject | undefined {
  const json = annotations.get(LAST_APPLIED);
  if (!json) return undefined;
  try {
    const record: unknown = JSON.parse(json);
    return isObject(record) ? record : undefined;
  } catch {
    return undefined;
  }
}
