// What the server refuses before it validates anything. It gives no causes for these, only an HTTP status.
import { type Cause, causeOf, forbidden, place, unsupported } from '../crd/cause.ts';
import type { Mismatch } from '../crd/cause-codes.ts';
import type { SchemaTree } from '../crd/definition.ts';
import { pathOf } from '../crd/schema.ts';
import type { DroppedKey } from './dropped-keys.ts';

const typeInvalid = causeOf('FieldValueTypeInvalid');

export function mismatchCause({ path, expected, found }: Mismatch): Cause {
  const [top, map, key] = path;
  // The label convention reports these, as it does for every kind of object.
  const secondary = top === 'metadata' && (map === 'labels' || map === 'annotations') && key !== undefined;
  return typeInvalid({ field: '', path }, { code: 'wrong-json-type', path, expected, found, secondary });
}

export function nullEnumCauses({ nodes }: SchemaTree): Cause[] {
  const withNull = nodes.filter((node) => node.enum?.includes(null));
  return withNull.map((node) => typeInvalid({ field: '', path: pathOf(node, 'enum'), node }, 'null-in-enum'));
}

/** From each server that does not serve the manifest's `apiVersion`. */
export function unservedCause(value: string): Cause {
  const at = { field: '', path: ['apiVersion'] };
  if (value === 'apiextensions.k8s.io/v1beta1') {
    return unsupported(at, { code: 'v1beta1-not-served', secondary: true, givenBy: (server) => !server.servesV1beta1 });
  }
  if (value !== 'apiextensions.k8s.io/v1') return unsupported(at, { code: 'api-version-unknown', value });
  return unsupported(at, { code: 'v1-not-served', givenBy: (server) => !server.servesV1 });
}

/** Server-side apply first fits the manifest to the server's own schema of a CRD, which has no room for other keys. */
export function undeclaredKeyCause({ path, likely, hint }: Omit<DroppedKey, 'passesStrict'>): Cause {
  return forbidden(place(...path), { code: 'key-undeclared', likely, hint });
}
