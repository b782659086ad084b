import { schemaRulesOf } from '../../cel/check-rules.ts';
import { type Cause, inNode, isGivenBy, unsupported } from '../../crd/cause.ts';
import type { Endpoint, SchemaTree } from '../../crd/definition.ts';
import { impliedType, type Schema } from '../../crd/schema.ts';
import { Reader } from '../../decoding/reader.ts';
import { decodeSchema } from '../../decoding/schema.ts';
import { checkDefaults } from './defaults.ts';
import { checkKeywords } from './keywords.ts';
import { statusRootCauses } from './root.ts';
import { TYPES } from './stage.ts';
import { dialectCauses, type SchemaSettings } from './stages.ts';
import { checkStructure } from './structural.ts';
import { withAncestors } from './written.ts';

const JUNCTORS = ['allOf', 'anyOf', 'oneOf', 'not'];
/** Faults that leave open what a value may be, so that a default or a rule above them cannot be judged. */
// biome-ignore format: a plain list
const LEAVE_VALUES_OPEN: Cause['code'][] = [
  'type-missing', 'root-type', 'object-field-type', 'items-missing', 'pattern-syntax', 'pattern-short-named-group',
  'pattern-long-unicode-class', 'int-or-string-form', 'int-or-string-untyped', 'int-or-string-with-fields',
];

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
    .map((node) => unsupported(inNode(node, 'type'), { code: 'type-unknown', value: node.type }));
}

/** What every stage would find if none stopped the next. It overlaps the server's own answer. */
export function lookAhead(tree: SchemaTree, settings: SchemaSettings): Cause[] {
  const { api, server, withStatus } = settings;
  const typed = withImpliedTypes(tree, settings);
  const isReference = (node: Schema | undefined): boolean => node?.unsupported.includes('$ref') ?? false;
  const violations = checkStructure(typed, settings).filter((cause) => isGivenBy(cause, server));
  const shape = [
    ...dialectCauses(tree),
    ...(api === 'v1beta1' ? unknownTypeCauses(tree) : []),
    ...(typed === tree ? [] : checkStructure(tree, settings)),
    ...checkKeywords(typed, settings, withAncestors(typed.nodes.filter(isReference))),
    ...violations,
    ...(withStatus ? statusRootCauses(tree.root, settings) : []),
  ].filter((cause) => isGivenBy(cause, server) && (cause.code !== 'type-missing' || !isReference(cause.node)));
  if (api === 'v1beta1') return shape;

  const open = violations.filter(({ code }) => LEAVE_VALUES_OPEN.includes(code));
  const unsupportedNodes = typed.nodes.filter(
    (node) => node.unsupported.some((keyword) => keyword !== '$schema') || node.tuple.length > 0,
  );
  const above = (causes: Cause[]) => withAncestors([...causes.map(({ node }) => node), ...unsupportedNodes]);
  // A rule compiles without the patterns, so a bad one hides only defaults.
  const isPattern = ({ code }: Cause): boolean => code.startsWith('pattern-');
  const [noDefaults, noRules] = [above(open), above(open.filter((cause) => !isPattern(cause)))];
  const ofDefaults = checkDefaults(typed, server).causes.filter(({ node }) => node && !noDefaults.has(node));
  const ofRules = schemaRulesOf(typed.nodes).check(server, { skips: noRules }).causes;
  return [...shape, ...ofDefaults, ...ofRules.filter(({ node }) => node && !noRules.has(node))];
}
