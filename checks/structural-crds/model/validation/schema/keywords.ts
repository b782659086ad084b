import { type Cause, forbidden, inNode, invalid, unsupported } from '../../crd/cause.ts';
import type { Detail } from '../../crd/cause-codes.ts';
import type { Endpoint } from '../../crd/definition.ts';
import { branchesOf, type Schema, valuesOf } from '../../crd/schema.ts';
import { PRESERVE } from '../../decoding/keywords.ts';
import { RESOURCE_KEYS } from '../../values/children.ts';
import { checkMergeTypes } from './merge-types.ts';
import { type Stage, TYPES } from './stage.ts';
import { checkValidationRules } from './validation-rules.ts';

interface Position {
  /** Below the `apiVersion`, `kind` or `metadata` of the root or of an embedded resource. */
  inObjectFields: boolean;
  /** Why no default may stand here. */
  noDefaults: Detail | undefined;
}

const IN_METADATA_MAP: Position = { inObjectFields: true, noDefaults: { code: 'default-in-metadata-map' } };

function checkNode(node: Schema, { inObjectFields, noDefaults }: Position, stage: Stage): void {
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
  if (node.default !== undefined && noDefaults) forbid('default', noDefaults);
  if (node.properties.size > 0 && node.additionalProperties !== undefined && node.additionalProperties !== true) {
    forbid('additionalProperties', { code: 'properties-and-map' });
  }
  if (node.preserveUnknownFields === false) causes.push(invalid(inNode(node, PRESERVE), 'preserve-false'));
  if (node.embeddedResource && inObjectFields)
    forbid('x-kubernetes-embedded-resource', { code: 'embedded-in-metadata' });
  const before = causes.length;
  checkMergeTypes(node, stage);
  // A list's check blames its items, but does not keep their CEL rules from being compiled.
  if (causes.length > before) for (const cause of causes.slice(before)) cause.checkedAt = node;
}

function positionOf({ key }: Schema, parent: Schema, outer: Position): Position {
  if ((parent.parent && !parent.embeddedResource) || !RESOURCE_KEYS.has(String(key))) return outer;
  const atRoot = { code: 'default-in-object-field', value: String(key) } as const;
  return { inObjectFields: true, noDefaults: parent.parent ? outer.noDefaults : atRoot };
}

/** The checks on single keywords. They always run, also inside junctors. `unbuildable` nodes have no structural form. */
export function checkKeywords(root: Schema, endpoint: Endpoint, unbuildable: Set<Schema>): Cause[] {
  const stage: Stage = { ...endpoint, causes: [] };

  function visit(node: Schema, position: Position): void {
    checkNode(node, position, stage);
    if (node.validations.length > 0) {
      for (const cause of checkValidationRules(node, !unbuildable.has(node))) stage.causes.push(cause);
    }
    for (const property of node.properties.values()) visit(property, positionOf(property, node, position));
    if (node.items) visit(node.items, position);
    const values = valuesOf(node);
    if (values) visit(values, position.inObjectFields ? IN_METADATA_MAP : position);
    if (branchesOf(node).length + node.tuple.length + node.unsupportedChildren.length === 0) return;
    for (const branch of branchesOf(node)) visit(branch, position);
    for (const item of node.tuple) visit(item, position);
    for (const child of node.unsupportedChildren) {
      if (child.keyword === 'definitions' || child.keyword === 'dependencies') visit(child, position);
    }
  }

  visit(root, {
    inObjectFields: false,
    noDefaults: stage.api === 'v1beta1' ? { code: 'default-in-v1beta1' } : undefined,
  });
  return stage.causes;
}
