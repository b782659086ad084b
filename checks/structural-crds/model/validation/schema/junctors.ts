import { jsonEqual } from '../../../../core/json.ts';
import { type Cause, forbidden, inNode, required } from '../../crd/cause.ts';
import { branchesOf, fieldOf, intOrStringJunctor, lacksType, pathOf, type Schema } from '../../crd/schema.ts';
import { checkPattern } from './patterns.ts';
import type { Stage } from './stage.ts';
import { keywordsSetOn, structuralKeywordsOn } from './written.ts';

/** What says what a field is, and so may not depend on which branch matches. */
// biome-ignore format: a plain list
const DECLARING = [
  'type', 'title', 'description', 'default', 'nullable', 'additionalProperties', 'x-kubernetes-preserve-unknown-fields',
  'x-kubernetes-embedded-resource', 'x-kubernetes-int-or-string', 'x-kubernetes-list-type', 'x-kubernetes-list-map-keys',
  'x-kubernetes-map-type', 'x-kubernetes-validations',
];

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

function keywordCause(node: Schema, keyword: string, owner: Schema, junctor: string): Cause {
  const at = inNode(node, keyword);
  if (keyword === 'type' && node.parent === owner && intOrStringJunctor(owner) === junctor) {
    // Where the junctor stands in for the owner's type, the two are one fault.
    const path = pathOf(owner, lacksType(owner) ? 'type' : junctor);
    return forbidden({ ...at, path, node: owner }, lacksType(owner) ? 'int-or-string-untyped' : 'int-or-string-form');
  }
  const closesObject = keyword === 'additionalProperties' && node.additionalProperties === false;
  const cause = forbidden(at, { code: 'keyword-in-junctor', value: junctor });
  return closesObject ? { ...cause, givenBy: (server) => !server.takesClosedObjectInJunctor } : cause;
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
    const set = keywordsSetOn(node, stage).filter(
      (keyword) => !jsonEqual(node.raw[keyword], []) || keyword === 'default',
    );
    for (const keyword of DECLARING.filter((each) => set.includes(each)))
      stage.causes.push(keywordCause(node, keyword, owner, junctor));
    const metadata = node.properties.get('metadata');
    if (metadata) stage.causes.push(forbidden(inNode(metadata), { code: 'metadata-in-junctor', value: junctor }));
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
    stage.causes.push(
      required({ ...inNode(checked), field }, { code: 'undeclared-in-junctor', value: checked.keyword }),
    );
  };
  const visit = (checked: Schema, declared: Schema): void => {
    for (const branch of branchesOf(checked)) visit(branch, declared);
    if (checked.items) follow(checked.items, declared, declared.items);
    for (const [name, property] of checked.properties) follow(property, declared, declared.properties.get(name));
  };
  for (const branch of branchesOf(root)) visit(branch, root);
}
