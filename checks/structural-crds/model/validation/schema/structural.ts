import { code, list } from '../../../../core/wording.ts';
import { NEWEST_SERVER, type ServerProfile } from '../../../../platform/releases/server-profile.ts';
import { type Cause, nameOf } from '../../crd/cause.ts';
import type { Endpoint } from '../../crd/definition.ts';
import { branchesOf, lacksType, pathOf, type Schema, valuesOf } from '../../crd/schema.ts';
import { PRESERVE } from '../../decoding/keywords.ts';
import { checkJunctors, checkRootJunctorsDeclared } from './junctors.ts';
import { OBJECT_FIELDS } from './keywords.ts';
import { checkPattern } from './patterns.ts';
import { rootTypeCause } from './root.ts';
import { Stage, typeReason } from './stage.ts';
import { structuralKeywordsOn } from './written.ts';

const EMBEDDED = 'x-kubernetes-embedded-resource';

/** The server fills in these three fields of any resource, so their types are given. */
function checkObjectFields(resource: Schema, stage: Stage): void {
  for (const name of OBJECT_FIELDS) {
    const field = resource.properties.get(name);
    const type = name === 'metadata' ? 'object' : 'string';
    if (!field || field.type === type) continue;
    const message = `${nameOf(field)} has the type ${code(field.type)}, but a resource's \`${name}\` is always of type \`${type}\`.`;
    stage.wrongType(field, 'FieldValueInvalid', 'invalid-type', message, `Set \`type: ${type}\`.`);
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
  const extras = [
    ...(fields.length > 0 ? [`declares ${list(fields.map(code), 'and', 3)}`] : []),
    ...(keywords.length > 0 ? [`has ${list(keywords.map(code))}`] : []),
  ];
  const message = `The root's \`metadata\` ${extras.join(', and ')}. A structural schema may restrict only \`name\` and \`generateName\` there.`;
  stage.add(metadata, [], 'FieldValueForbidden', 'root-metadata', message, {
    givenBy: (server) => fields.length + keywordsOn(server).length > 0,
  });
}

function checkRoot(root: Schema, stage: Stage): void {
  if (root.type !== '' && root.type !== 'object') stage.causes.push(rootTypeCause(root));
  if (root.additionalProperties !== undefined) {
    const message = 'The schema root has `additionalProperties`, but a resource cannot be a map.';
    const remedy = `Remove it. Unknown fields are pruned anyway; to keep them, use \`${PRESERVE}: true\`.`;
    stage.forbid(root, 'additionalProperties', 'root-keyword', message, remedy);
  }
  const metadata = root.properties.get('metadata');
  if (metadata) checkRootMetadata(metadata, stage);
  checkRootJunctorsDeclared(root, stage);
}

function checkEmbedded(node: Schema, stage: Stage): void {
  const rule = 'embedded-resource';
  const subject = `${nameOf(node)} is an embedded resource`;
  if (node.type !== 'object') {
    stage.wrongType(node, typeReason(node), rule, `${subject} of type ${code(node.type)}.`, 'Set `type: object`.');
  }
  if (node.additionalProperties !== undefined) {
    stage.forbid(node, 'additionalProperties', rule, `${subject} with \`additionalProperties\`.`);
  }
  if (node.properties.size === 0 && !node.preserveUnknownFields) {
    const message = `${subject} that declares no fields and keeps none.`;
    stage.add(node, ['properties'], 'FieldValueRequired', rule, message, { path: pathOf(node, EMBEDDED) });
  }
}

function checkIntOrString(node: Schema, stage: Stage): void {
  for (const keyword of [PRESERVE, EMBEDDED]) {
    if (node.raw[keyword] !== true) continue;
    const message = `${nameOf(node)} is an int-or-string, so it has no fields, but it has \`${keyword}\`.`;
    stage.add(node, [keyword], 'FieldValueInvalid', 'int-or-string', message, { remedy: 'Keep only one of the two.' });
  }
}

/** The conditions of a structural schema. */
export function checkStructure(root: Schema, endpoint: Endpoint): Cause[] {
  const stage = new Stage(endpoint);

  function visit(node: Schema): void {
    if (node.embeddedResource) checkEmbedded(node, stage);
    else if (lacksType(node)) stage.missingType(node, 'FieldValueRequired');
    if (node.type === 'array' && !node.items && node.tuple.length === 0) {
      const message = `${nameOf(node)} is an array with no schema under \`items\`, so the schema is not structural.`;
      stage.add(node, ['items'], 'FieldValueRequired', 'missing-items', message);
    }
    if (node.intOrString) checkIntOrString(node, stage);
    if (node === root || node.embeddedResource) checkObjectFields(node, stage);
    if (node.pattern) checkPattern(node, stage);
    if (branchesOf(node).length > 0) checkJunctors(node, stage);
    for (const property of node.properties.values()) visit(property);
    if (node.items) visit(node.items);
    const values = valuesOf(node);
    if (values) visit(values);
  }

  visit(root);
  checkRoot(root, stage);
  return stage.causes;
}
