import { below, type Cause, causeOf, invalid, type Place, required } from '../crd/cause.ts';
import { resolveFieldPath } from '../crd/field-path.ts';
import type { Schema } from '../crd/schema.ts';

const MOST_FIELDS = 8;

export function* checkSelectable(paths: string[], listAt: Place, root: Schema | undefined): Generator<Cause> {
  const seen = new Set<string>();
  for (const [index, value] of paths.entries()) {
    const at = below(listAt, index, 'jsonPath');
    const found = value && resolveFieldPath(root, value, false);
    if (!found) {
      yield (value ? invalid : required)(at, { code: 'selectable-undeclared', value });
      continue;
    }
    if (found.steps[0] === 'metadata') yield invalid(at, { code: 'selectable-in-metadata', value });
    const isScalar = ['string', 'integer', 'boolean'].includes(found.node?.type ?? '');
    if (!isScalar) yield invalid(at, { code: 'selectable-not-scalar', value });
    if (seen.has(value)) yield causeOf('FieldValueDuplicate')(at, { code: 'selectable-repeated', value });
    seen.add(value);
  }
  if (seen.size <= MOST_FIELDS) return;
  yield causeOf('FieldValueTooMany')(below(listAt), { code: 'selectable-too-many', value: `${seen.size}` });
}
