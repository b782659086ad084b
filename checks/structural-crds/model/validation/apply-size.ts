import { type Json, type JsonObject, objectAt, stringAt } from '../../../core/json.ts';
import { byteLength } from '../../../core/utf8.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { LAST_APPLIED } from '../../../platform/annotations.ts';
import { ANNOTATIONS_LIMIT_BYTES } from '../../../platform/names.ts';
import type { Definition } from '../crd/definition.ts';
import { annotationBytes } from '../values/metadata.ts';

/** Go writes these as `\u003c` and the like: six bytes each. */
const ESCAPED_BY_GO = /[<>&\u2028\u2029]/g;
const MOST_BYTES_PER_CHARACTER = 6;
const ETCD_LIMIT_BYTES = 1.5 * 1024 * 1024;

/** The limit is a setting of the cluster, and counts the stored form. The text's length is a cheap first look. */
export function mayBeTooLargeToStore({ span, value }: Manifest): boolean {
  return span.end - span.start > ETCD_LIMIT_BYTES && JSON.stringify(value).length > ETCD_LIMIT_BYTES;
}

/** The size of the annotations once client-side apply has added its copy of the manifest, if over the limit. */
export function oversizedApply({ value }: Manifest, { metadata }: Definition): number | undefined {
  const own = Object.entries(objectAt(metadata, 'annotations') ?? {}).filter(([key]) => key !== LAST_APPLIED);
  const { namespace: _, ...kept } = objectAt(value, 'metadata') ?? {};
  const copy = JSON.stringify({ ...value, metadata: { ...kept, annotations: Object.fromEntries(own) } });
  const ownBytes = annotationBytes(own);
  if (ownBytes > ANNOTATIONS_LIMIT_BYTES) return undefined;
  const others = ownBytes + LAST_APPLIED.length + '\n'.length;
  if (others + copy.length * MOST_BYTES_PER_CHARACTER <= ANNOTATIONS_LIMIT_BYTES) return undefined;
  const escaped = copy.match(ESCAPED_BY_GO) ?? [];
  const bytes = others + byteLength(copy) + escaped.length * MOST_BYTES_PER_CHARACTER - byteLength(escaped.join(''));
  return bytes > ANNOTATIONS_LIMIT_BYTES ? bytes : undefined;
}

/** What client-side apply last sent for a live object. */
export function lastApplied(live: JsonObject): Json | undefined {
  try {
    return JSON.parse(stringAt(live, 'metadata', 'annotations', LAST_APPLIED) ?? '');
  } catch {
    return undefined;
  }
}
