import { code } from '../../../../core/wording.ts';
import { nameOf } from '../../crd/cause.ts';
import { branchesOf, fieldOf, intOrStringJunctor, lacksType, pathOf, type Schema } from '../../crd/schema.ts';
import { checkPattern } from './patterns.ts';
import type { Stage } from './stage.ts';
import { structuralKeywordsOn } from './written.ts';

const RULE = 'keyword-in-junctor';

/** What says what a field is, and so may not depend on which branch matches. */
function declaringKeywords(node: Schema): string[] {
  const present = {
    type: node.type !== '',
    title: node.title !== '',
    description: node.description !== '',
    default: node.default !== undefined,
    nullable: node.nullable,
    additionalProperties: node.additionalProperties !== undefined,
    'x-kubernetes-preserve-unknown-fields': node.preserveUnknownFields,
    'x-kubernetes-embedded-resource': node.embeddedResource,
    'x-kubernetes-int-or-string': node.intOrString,
    'x-kubernetes-list-type': node.listType !== undefined,
    'x-kubernetes-list-map-keys': node.listMapKeys.length > 0,
    'x-kubernetes-map-type': node.mapType !== undefined,
    'x-kubernetes-validations': node.validations.length > 0,
  };
  return Object.entries(present).flatMap(([keyword, isSet]) => (isSet ? keyword : []));
}

function isOnlyType(branch: Schema | undefined, type: string, stage: Stage): boolean {
  if (branch?.type !== type || branch.raw.properties) return false;
  const isIgnored = (keyword: string): boolean =>
    stage.server.takesClosedObjectInJunctor && keyword === 'additionalProperties' && !branch.raw[keyword];
  return structuralKeywordsOn(branch, stage).every((keyword) => keyword === 'type' || isIgnored(keyword));
}

/** Exactly `anyOf: [{type: integer}, {type: string}]`: the one junctor that may name types. */
function hasExemptAnyOf({ anyOf }: Schema, stage: Stage): boolean {
  return anyOf.length === 2 && isOnlyType(anyOf[0], 'integer', stage) && isOnlyType(anyOf[1], 'string', stage);
}

function forbidKeyword(node: Schema, keyword: string, owner: Schema, junctor: string, stage: Stage): void {
  if (keyword === 'type' && node.parent === owner && intOrStringJunctor(owner) === junctor) {
    const message = `${nameOf(owner)} says "integer or string" in a form that the server does not allow.`;
    // Where the junctor stands in for the owner's type, the two are one fault.
    const [rule, blamed] = lacksType(owner)
      ? (['missing-type', 'type'] as const)
      : (['int-or-string', junctor] as const);
    stage.add(node, [keyword], 'FieldValueForbidden', rule, message, { path: pathOf(owner, blamed), node: owner });
    return;
  }
  const message = `${nameOf(node)} has \`${keyword}\` inside \`${junctor}\`, where only checks of the value may stand.`;
  const closesObject = keyword === 'additionalProperties' && node.additionalProperties === false;
  stage.add(node, [keyword], 'FieldValueForbidden', RULE, message, {
    givenBy: (server) => !(closesObject && server.takesClosedObjectInJunctor),
  });
}

/** Everything under a node's `allOf`, `anyOf`, `oneOf` and `not`. */
export function checkJunctors(owner: Schema, stage: Stage): void {
  const visitBranches = (node: Schema, junctor?: string): void => {
    const mayBeExempt = node === owner || node === owner.allOf[0];
    const exempt = mayBeExempt && hasExemptAnyOf(node, stage);
    for (const branch of branchesOf(node)) {
      if (!(exempt && branch.keyword === 'anyOf')) visit(branch, junctor ?? branch.keyword);
    }
  };
  const visit = (node: Schema, junctor: string): void => {
    for (const keyword of declaringKeywords(node)) forbidKeyword(node, keyword, owner, junctor, stage);
    const metadata = node.properties.get('metadata');
    if (metadata) {
      const message = `A property named \`metadata\` is checked inside \`${junctor}\`, which the server does not allow.`;
      stage.add(metadata, [], 'FieldValueForbidden', RULE, message, { remedy: `Check it outside \`${junctor}\`.` });
    }
    if (node.pattern) checkPattern(node, stage);
    for (const property of node.properties.values()) visit(property, junctor);
    if (node.items) visit(node.items, junctor);
    visitBranches(node, junctor);
  };
  visitBranches(owner);
}

/** What a junctor checks must be declared outside it too. The server enforces this for the root's junctors only. */
export function checkRootJunctorsDeclared(root: Schema, stage: Stage): void {
  const follow = (checked: Schema, parent: Schema, declared: Schema | undefined): void => {
    if (declared) {
      visit(checked, declared);
      return;
    }
    const field = `${fieldOf(parent)}.${checked.keyword}${checked.key === undefined ? '' : `[${checked.key}]`}`;
    const message = `${nameOf(checked)} is checked in a branch of the root, but the schema's own ${code(checked.keyword)} does not declare it.`;
    stage.add(checked, [], 'FieldValueRequired', 'undeclared-in-junctor', message, { field });
  };
  const visit = (checked: Schema, declared: Schema): void => {
    for (const branch of branchesOf(checked)) visit(branch, declared);
    if (checked.items) follow(checked.items, declared, declared.items);
    for (const [name, property] of checked.properties) follow(property, declared, declared.properties.get(name));
  };
  for (const branch of branchesOf(root)) visit(branch, root);
}
