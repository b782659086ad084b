import { stringAt } from '../core/json.ts';
import type { Manifest } from '../core/workspace.ts';

export const DELETE = 'release.openshift.io/delete';
export const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';

/** The CVO deletes what such a manifest names, and never sends it. */
export function isDeletion({ value }: Manifest): boolean {
  return stringAt(value, 'metadata', 'annotations', DELETE) === 'true';
}
