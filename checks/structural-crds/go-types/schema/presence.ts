import { type Generator, has } from '../generator/versions.ts';
import { VALIDATION } from '../markers/definitions.ts';
import { type Marker, markerNamed } from '../markers/marker.ts';
import type { GoField } from '../source/declarations.ts';

export const OPTIONAL = `${VALIDATION}Optional`;
export const REQUIRED = `${VALIDATION}Required`;

export function isInline({ json = [] }: GoField): boolean {
  return json[0] === '' || json.includes('inline', 1);
}

/** Whether the generator makes a field required. `markers` are the field's. */
export function isRequired(
  field: GoField,
  markers: Marker[],
  isOptionalByDefault: boolean,
  generator: Generator,
): boolean {
  const says = (...names: string[]): boolean => markerNamed(markers, ...names) !== undefined;
  const byTag = !isInline(field) && !field.json?.includes('omitempty', 1);
  if (!has(generator, 'requiredWins'))
    return isOptionalByDefault ? says(REQUIRED) : byTag && !says(OPTIONAL, 'optional');
  if (says(OPTIONAL, REQUIRED)) return !says(OPTIONAL);
  if (says('optional', 'k8s:optional')) return false;
  return says('required', 'k8s:required') || (byTag && !isOptionalByDefault);
}
