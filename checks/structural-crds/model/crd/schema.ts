import type { Json, JsonObject, Path } from '../../../core/json.ts';

/** One entry of `x-kubernetes-validations`. Absent strings are empty. */
export interface ValidationRule {
  rule: string;
  message: string;
  messageExpression: string;
  reason: string | undefined;
  fieldPath: string;
  optionalOldSelf: boolean | undefined;
}

/** Where a schema's root is, in the author's file and as the server spells it. */
export interface Origin {
  path: Path;
  field: string;
}

/**
 * A schema node as the server holds it after decoding: a null or absent keyword has its zero value, and
 * unknown keys are gone. `undefined` stands only where the server tells absent from zero. Never change a node.
 */
export interface Schema {
  origin: Origin;
  parent: Schema | undefined;
  /** The parent's keyword that holds this node, such as `properties` or `anyOf`; empty at the root. */
  keyword: string;
  /** The property's name or the branch's index, under keywords that hold several nodes. */
  key: string | number | undefined;
  /** It declares a field, an item or a map's value: it is not below a junctor or an unsupported keyword. */
  isDeclaration: boolean;
  /** The node as it is written. */
  raw: JsonObject;

  type: string;
  format: string;
  title: string;
  description: string;
  nullable: boolean;
  /** Never null: a null default is an absent one. */
  default: Json | undefined;
  enum: readonly Json[] | undefined;
  pattern: string;
  minimum: number | undefined;
  maximum: number | undefined;
  exclusiveMinimum: boolean;
  exclusiveMaximum: boolean;
  multipleOf: number | undefined;
  minLength: number | undefined;
  maxLength: number | undefined;
  minItems: number | undefined;
  maxItems: number | undefined;
  uniqueItems: boolean;
  minProperties: number | undefined;
  maxProperties: number | undefined;
  required: readonly string[];

  properties: ReadonlyMap<string, Schema>;
  additionalProperties: Schema | boolean | undefined;
  items: Schema | undefined;
  /** `items` written as a list, which the server refuses unless it is empty. */
  tuple: readonly Schema[];
  allOf: readonly Schema[];
  anyOf: readonly Schema[];
  oneOf: readonly Schema[];
  not: Schema | undefined;
  /** The nodes under `definitions`, `patternProperties`, `dependencies` and `additionalItems`. */
  unsupportedChildren: readonly Schema[];
  /** The keywords here that no structural schema may have, such as `$ref`. */
  unsupported: readonly string[];

  preserveUnknownFields: boolean | undefined;
  embeddedResource: boolean;
  intOrString: boolean;
  listType: string | undefined;
  listMapKeys: readonly string[];
  mapType: string | undefined;
  validations: readonly ValidationRule[];
}

/** The node's path in the author's file, followed by `below`. Built on demand: most nodes never need one. */
export function pathOf(node: Schema, ...below: Path): Path {
  const steps: (string | number)[] = [];
  for (let at = node; at.parent; at = at.parent) {
    if (at.key !== undefined) steps.push(at.key);
    steps.push(at.keyword);
  }
  return [...node.origin.path, ...steps.reverse(), ...below];
}

/** The node's path as the server spells it: `spec.validation.openAPIV3Schema.properties[spec]`. */
export function fieldOf(node: Schema): string {
  if (!node.parent) return node.origin.field;
  return `${fieldOf(node.parent)}.${node.keyword}${node.key === undefined ? '' : `[${node.key}]`}`;
}

/** The field of a custom resource that the node describes: `spec.ports[*].name`. Empty at the root. */
export function resourcePathOf(node: Schema): string {
  if (!node.parent) return '';
  const above = resourcePathOf(node.parent);
  if (node.keyword === 'items') return `${above}[*]`;
  const step = node.keyword === 'properties' ? node.key : node.keyword === 'additionalProperties' ? '*' : undefined;
  if (step === undefined) return above;
  return above === '' ? String(step) : `${above}.${step}`;
}

/** The schema of a map's values. */
export function valuesOf(node: Schema): Schema | undefined {
  return typeof node.additionalProperties === 'object' ? node.additionalProperties : undefined;
}

/** The nodes under `allOf`, `anyOf`, `oneOf` and `not`. */
export function branchesOf(node: Schema): readonly Schema[] {
  if (!node.not && node.allOf.length + node.oneOf.length === 0) return node.anyOf;
  return [...node.allOf, ...node.anyOf, ...node.oneOf, ...(node.not ? [node.not] : [])];
}

/** The node's `anyOf` or `oneOf`, if it offers just an integer and a string, in whatever form. */
export function intOrStringJunctor(node: Schema): 'anyOf' | 'oneOf' | undefined {
  const offersBoth = (branches: readonly Schema[]): boolean =>
    branches.length === 2 && ['integer', 'string'].every((type) => branches.some((branch) => branch.type === type));
  return offersBoth(node.anyOf) ? 'anyOf' : offersBoth(node.oneOf) ? 'oneOf' : undefined;
}

/** The node has neither a type nor an extension that stands in for one. */
export function lacksType(node: Schema): boolean {
  return node.type === '' && !node.intOrString && !node.preserveUnknownFields;
}

/** The type that an untyped node's `properties` or `items` leave no doubt about. */
export function impliedType(node: Schema): 'object' | 'array' | undefined {
  if (
    node.type !== '' ||
    node.intOrString ||
    intOrStringJunctor(node) ||
    (node.preserveUnknownFields && !node.embeddedResource)
  )
    return undefined;
  const likeObject = node.properties.size > 0 || node.additionalProperties !== undefined || node.mapType !== undefined;
  const likeArray = node.items !== undefined || node.listType !== undefined;
  if (node.properties.size > 0 && !likeArray) return 'object';
  return node.items && node.parent && !likeObject && !node.embeddedResource ? 'array' : undefined;
}

/** The root or an embedded resource: the server adds `apiVersion`, `kind` and `metadata` to it. */
export function isResource(node: Schema): boolean {
  return !node.parent || node.embeddedResource;
}
