import { type Cause, inNode, invalid } from '../../crd/cause.ts';
import type { Endpoint } from '../../crd/definition.ts';
import { fieldOf, type Schema } from '../../crd/schema.ts';
import { keywordsSetOn } from './written.ts';

// biome-ignore format: a plain list
const ALLOWED_WITH_STATUS = new Set([
  'type', 'description', 'title', 'format', 'example', 'externalDocs', 'properties', 'required', 'items', 'pattern',
  'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf', 'minLength', 'maxLength', 'minItems',
  'maxItems', 'uniqueItems', 'x-kubernetes-preserve-unknown-fields', 'x-kubernetes-validations',
]);
const CHECKED_BEFORE_TYPE = ['id', '$schema', '$ref'];

export function rootTypeCause(root: Schema): Cause {
  return invalid(inNode(root, 'type'), { code: 'root-type', value: root.type });
}

/** What the root may not have once `status` is validated apart from the rest. The server reports only the first. */
export function statusRootCauses(root: Schema, endpoint: Endpoint): Cause[] {
  const offenders = keywordsSetOn(root, endpoint).filter((keyword) => !ALLOWED_WITH_STATUS.has(keyword));
  const causes = offenders.map((key) =>
    invalid({ ...inNode(root, key), field: fieldOf(root) }, 'root-keyword-with-status'),
  );
  if (root.type === '' || root.type === 'object') return causes;
  const typeComesFirst = !offenders.some((keyword) => CHECKED_BEFORE_TYPE.includes(keyword));
  return typeComesFirst ? [rootTypeCause(root), ...causes] : [...causes, rootTypeCause(root)];
}
