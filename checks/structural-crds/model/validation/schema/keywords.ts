import { type Cause, forbidden, inNode, invalid, unsupported } from '../../crd/cause.ts';
import type { Detail } from '../../crd/cause-codes.ts';
import type { Endpoint, SchemaTree } from '../../crd/definition.ts';
import { isResource, type Schema } from '../../crd/schema.ts';
import { PRESERVE } from '../../decoding/keywords.ts';
import { RESOURCE_KEYS } from '../../values/children.ts';
import { checkMergeTypes } from './merge-types.ts';
import { type Stage, TYPES } from './stage.ts';
import { checkValidationRules } from './validation-rules.ts';

/** The `apiVersion`, `kind` and `metadata` that hold the node, of the root or of embedded resources. Innermost first. */
function objectFieldsAround(node: Schema): Schema[] {
  const fields: Schema[] = [];
  for (let at = node; at.parent; at = at.parent) {
    if (at.keyword === 'properties' && isResource(at.parent) && RESOURCE_KEYS.has(String(at.key))) fields.push(at);
  }
  return fields;
}

function isInMetadataMap(node: Schema): boolean {
  if (!node.parent) return false;
  return (
    (node.keyword === 'additionalProperties' && objectFieldsAround(node).length > 0) || isInMetadataMap(node.parent)
  );
}

/** Why no default may stand at the node. */
function banOnDefaults(node: Schema, { api }: Stage): Detail | undefined {
  const outermost = objectFieldsAround(node).at(-1);
  if (outermost && isInMetadataMap(node)) return { code: 'default-in-metadata-map' };
  if (outermost && !outermost.parent?.parent) return { code: 'default-in-object-field', value: String(outermost.key) };
  return api === 'v1beta1' ? { code: 'default-in-v1beta1' } : undefined;
}

function checkNode(node: Schema, stage: Stage): void {
  const { causes } = stage;
  const forbid = (keyword: string, detail: Detail): unknown => causes.push(forbidden(inNode(node, keyword), detail));
  if (node.type !== '' && !TYPES.includes(node.type)) {
    const detail = { code: 'type-unknown', value: node.type } as const;
    if (node.type === 'null') forbid('type', detail);
    if (stage.api === 'v1') causes.push(unsupported(inNode(node, 'type'), detail));
  }
  for (const keyword of node.unsupported) if (keyword !== '$schema') forbid(keyword, { code: 'keyword-unsupported' });
  if (node.tuple.length > 0) forbid('items', { code: 'keyword-unsupported' });
  if (node.uniqueItems) forbid('uniqueItems', { code: 'keyword-unsupported' });
  const ban = node.default !== undefined && banOnDefaults(node, stage);
  if (ban) forbid('default', ban);
  if (node.properties.size > 0 && node.additionalProperties !== undefined && node.additionalProperties !== true) {
    forbid('additionalProperties', { code: 'properties-and-map' });
  }
  if (node.preserveUnknownFields === false) causes.push(invalid(inNode(node, PRESERVE), 'preserve-false'));
  if (node.embeddedResource && objectFieldsAround(node).length > 0)
    forbid('x-kubernetes-embedded-resource', { code: 'embedded-in-metadata' });
  const before = causes.length;
  checkMergeTypes(node, stage);
  // A list's check blames its items, but does not keep their CEL rules from being compiled.
  if (causes.length > before) for (const cause of causes.slice(before)) cause.checkedAt = node;
}

/** The server refuses these two keywords without a look inside. */
function isReached({ isDeclaration, keyword, parent }: Schema): boolean {
  if (isDeclaration || !parent) return true;
  return keyword !== 'patternProperties' && keyword !== 'additionalItems' && isReached(parent);
}

/** The checks on single keywords. They always run, also inside junctors. `unbuildable` nodes have no structural form. */
export function checkKeywords({ nodes }: SchemaTree, endpoint: Endpoint, unbuildable: Set<Schema>): Cause[] {
  const stage: Stage = { ...endpoint, causes: [] };
  for (const node of nodes.filter(isReached)) {
    checkNode(node, stage);
    if (node.validations.length === 0) continue;
    for (const cause of checkValidationRules(node, !unbuildable.has(node))) stage.causes.push(cause);
  }
  return stage.causes;
}
