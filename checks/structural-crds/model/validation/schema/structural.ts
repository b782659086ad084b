import { NEWEST_SERVER, type ServerProfile } from '../../../../platform/releases/server-profile.ts';
import { type Cause, forbidden, inNode, invalid, required } from '../../crd/cause.ts';
import type { Endpoint, SchemaTree } from '../../crd/definition.ts';
import { branchesOf, isResource, lacksType, pathOf, type Schema } from '../../crd/schema.ts';
import { PRESERVE } from '../../decoding/keywords.ts';
import { RESOURCE_KEYS } from '../../values/children.ts';
import { checkJunctors, checkRootJunctorsDeclared } from './junctors.ts';
import { checkPattern } from './patterns.ts';
import { rootTypeCause } from './root.ts';
import { type Stage, wrongType } from './stage.ts';
import { structuralKeywordsOn } from './written.ts';

const EMBEDDED = 'x-kubernetes-embedded-resource';

/** The server fills in these three fields of any resource, so their types are given. */
function checkObjectFields(resource: Schema, stage: Stage): void {
  for (const name of RESOURCE_KEYS) {
    const field = resource.properties.get(name);
    const type = name === 'metadata' ? 'object' : 'string';
    if (!field || field.type === type) continue;
    stage.causes.push(wrongType(field, { code: 'object-field-type', value: field.type }, invalid));
  }
}

function checkRootMetadata(metadata: Schema, stage: Stage): void {
  const keywordsOn = (server: ServerProfile): string[] =>
    structuralKeywordsOn(metadata, { api: stage.api, server }).filter(
      (keyword) => !['type', 'default', 'properties'].includes(keyword),
    );
  const keywords = keywordsOn(NEWEST_SERVER);
  const fields = [...metadata.properties.keys()].filter((name) => name !== 'name' && name !== 'generateName');
  if (keywords.length + fields.length === 0) return;
  const givenBy = (server: ServerProfile): boolean => fields.length + keywordsOn(server).length > 0;
  stage.causes.push(forbidden(inNode(metadata), { code: 'root-metadata', fields, keywords, givenBy }));
}

function checkRoot(root: Schema, stage: Stage): void {
  if (root.type !== '' && root.type !== 'object') stage.causes.push(rootTypeCause(root));
  if (root.additionalProperties !== undefined)
    stage.causes.push(forbidden(inNode(root, 'additionalProperties'), 'root-is-map'));
  const metadata = root.properties.get('metadata');
  if (metadata) checkRootMetadata(metadata, stage);
  checkRootJunctorsDeclared(root, stage);
}

function checkEmbedded(node: Schema, { causes }: Stage): void {
  if (node.type !== 'object') causes.push(wrongType(node, { code: 'embedded-type', value: node.type }));
  if (node.additionalProperties !== undefined)
    causes.push(forbidden(inNode(node, 'additionalProperties'), 'embedded-is-map'));
  if (node.properties.size === 0 && !node.preserveUnknownFields) {
    causes.push(required({ ...inNode(node, 'properties'), path: pathOf(node, EMBEDDED) }, 'embedded-empty'));
  }
}

function checkIntOrString(node: Schema, { causes }: Stage): void {
  for (const keyword of [PRESERVE, EMBEDDED]) {
    if (node.raw[keyword] === true) causes.push(invalid(inNode(node, keyword), 'int-or-string-with-fields'));
  }
}

function checkDeclaration(node: Schema, stage: Stage): void {
  if (node.embeddedResource) checkEmbedded(node, stage);
  else if (lacksType(node)) stage.causes.push(required(inNode(node, 'type'), 'type-missing'));
  if (node.type === 'array' && !node.items && node.tuple.length === 0) {
    stage.causes.push(required(inNode(node, 'items'), 'items-missing'));
  }
  if (node.intOrString) checkIntOrString(node, stage);
  if (isResource(node)) checkObjectFields(node, stage);
  if (node.pattern) checkPattern(node, stage);
  if (branchesOf(node).length > 0) checkJunctors(node, stage);
}

/** The conditions of a structural schema. */
export function checkStructure({ root, nodes }: SchemaTree, endpoint: Endpoint): Cause[] {
  const stage: Stage = { ...endpoint, causes: [] };
  for (const node of nodes) if (node.isDeclaration) checkDeclaration(node, stage);
  checkRoot(root, stage);
  return stage.causes;
}
