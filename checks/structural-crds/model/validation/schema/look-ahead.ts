import { schemaRulesOf } from '../../cel/check-rules.ts';
import { type Cause, causeAt, isGivenBy } from '../../crd/cause.ts';
import type { Endpoint, SchemaTree } from '../../crd/definition.ts';
import { impliedType, type Schema } from '../../crd/schema.ts';
import { Reader } from '../../decoding/reader.ts';
import { decodeSchema } from '../../decoding/schema.ts';
import { checkDefaults } from './defaults.ts';
import { checkKeywords, unknownTypeMessage } from './keywords.ts';
import { statusRootCauses } from './root.ts';
import { TYPES } from './stage.ts';
import { dialectCauses, type SchemaSettings } from './stages.ts';
import { checkStructure } from './structural.ts';
import { withAncestors } from './written.ts';

const JUNCTORS = ['allOf', 'anyOf', 'oneOf', 'not'];
/** Faults that leave open what a value may be, so that a default or a rule above them cannot be judged. */
const CLOUDING = ['missing-type', 'invalid-type', 'missing-items', 'invalid-pattern', 'int-or-string'];

/** A copy with the types that the safe fix would add, if it would add any. */
function withImpliedTypes(tree: SchemaTree, endpoint: Endpoint): SchemaTree {
  if (!tree.nodes.some(impliedType)) return tree;
  const nodes: Schema[] = [];
  const root = decodeSchema(tree.root.raw, { origin: tree.root.origin, reader: new Reader(endpoint), nodes });
  const inJunctor = new Set<Schema | undefined>();
  for (const node of nodes) {
    if (JUNCTORS.includes(node.keyword) || inJunctor.has(node.parent)) inJunctor.add(node);
    else node.type = impliedType(node) ?? node.type;
  }
  return { root, nodes };
}

export function unknownTypeCauses({ nodes }: SchemaTree): Cause[] {
  return nodes
    .filter((node) => node.type !== '' && !TYPES.includes(node.type))
    .map((node) => causeAt(node, ['type'], 'FieldValueNotSupported', 'invalid-type', unknownTypeMessage(node)));
}

/** What every stage would find if none stopped the next. It overlaps the server's own answer. */
export function lookAhead(tree: SchemaTree, settings: SchemaSettings): Cause[] {
  const { api, server, withStatus } = settings;
  const typed = withImpliedTypes(tree, settings);
  const isReference = (node: Schema | undefined): boolean => node?.unsupported.includes('$ref') ?? false;
  const violations = checkStructure(typed.root, settings).filter((cause) => isGivenBy(cause, server));
  const shape = [
    ...dialectCauses(tree),
    ...(api === 'v1beta1' ? unknownTypeCauses(tree) : []),
    ...(typed === tree ? [] : checkStructure(tree.root, settings)),
    ...checkKeywords(typed.root, settings, withAncestors(typed.nodes.filter(isReference))),
    ...violations,
    ...(withStatus ? statusRootCauses(tree.root, settings) : []),
  ].filter((cause) => isGivenBy(cause, server) && (cause.rule !== 'missing-type' || !isReference(cause.node)));
  if (api === 'v1beta1') return shape;

  const clouded = withAncestors([
    ...violations.flatMap(({ rule, node }) => (CLOUDING.includes(rule) ? [node] : [])),
    ...typed.nodes.filter((node) => node.unsupported.some((keyword) => keyword !== '$schema') || node.tuple.length > 0),
  ]);
  const ofValues = [
    ...checkDefaults(typed.root, server).causes,
    ...schemaRulesOf(typed.nodes).check(server, { skips: clouded }).causes,
  ];
  return [...shape, ...ofValues.filter(({ node }) => node && !clouded.has(node))];
}
