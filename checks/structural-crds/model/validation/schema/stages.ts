import type { ServerProfile } from '../../../../platform/releases/server-profile.ts';
import { type CelCheck, schemaRulesOf } from '../../cel/check-rules.ts';
import { type Cause, forbidden, inNode, invalid, isGivenBy } from '../../crd/cause.ts';
import type { Endpoint, SchemaTree } from '../../crd/definition.ts';
import { fieldOf } from '../../crd/schema.ts';
import { checkDefaults } from './defaults.ts';
import { checkKeywords } from './keywords.ts';
import { statusRootCauses } from './root.ts';
import { checkStructure } from './structural.ts';
import { stopsStructuralChecks, withAncestors } from './written.ts';

export interface SchemaSettings extends Endpoint {
  /** A version that uses the schema has the status subresource. */
  withStatus: boolean;
  /** Structural faults refuse the CRD. Only v1beta1 can do without. */
  mustBeStructural: boolean;
}

export interface SchemaOutcome extends CelCheck {
  /** What any server finds in the stages that this one reached. */
  causesOn(server: ServerProfile): Cause[];
  /** The server can build a structural form of it. */
  buildable: boolean;
  /** It is buildable, and meets the conditions of a structural schema. */
  structural: boolean;
}

/** `$schema` has no check of its own, so the server can only blame the root. */
export function dialectCauses({ root, nodes }: SchemaTree): Cause[] {
  return nodes
    .filter((node) => node.unsupported.includes('$schema'))
    .map((node) => invalid({ ...inNode(node, '$schema'), field: fieldOf(root) }, 'keyword-unsupported'));
}

/** Runs the server's stages on one schema, each only if the ones before allow it. */
export function checkSchema(tree: SchemaTree, settings: SchemaSettings): SchemaOutcome {
  const { root, nodes } = tree;
  const { server, withStatus, mustBeStructural } = settings;
  let found: Cause[] = [];
  const given = (causes: Cause[]): Cause[] => {
    found = found.concat(causes);
    return causes.filter((cause) => isGivenBy(cause, server));
  };
  const causesOn = (other: ServerProfile): Cause[] => found.filter((cause) => isGivenBy(cause, other));
  const unbuildable = withAncestors(nodes.filter((node) => stopsStructuralChecks(node, settings)));
  const keywordCauses = given(checkKeywords(tree, settings, unbuildable));
  const rootCauses = withStatus ? statusRootCauses(root, settings).slice(0, 1) : [];
  if (root.nullable) rootCauses.push(forbidden(inNode(root, 'nullable'), 'root-nullable'));
  const first = [...given(rootCauses), ...keywordCauses];
  const outcome = { causes: first, causesOn, buildable: false, structural: false, unchecked: [], notes: [] };
  if (unbuildable.size > 0) {
    return first.length > 0 || !mustBeStructural
      ? outcome
      : { ...outcome, causes: given(dialectCauses(tree).slice(0, 1)) };
  }

  const violations = given(checkStructure(tree, settings));
  const built = { ...outcome, buildable: true, structural: violations.length === 0 };
  if (!mustBeStructural) return built;
  if (violations.length > 0) return { ...built, causes: [...first, ...violations] };

  const defaults = checkDefaults(tree, server);
  if (defaults.causes.length > 0) return { ...built, causes: [...first, ...given(defaults.causes)] };

  const rules = schemaRulesOf(nodes);
  const options = { skips: withAncestors(keywordCauses.map((cause) => cause.checkedAt ?? cause.node)) };
  const cel = rules.check(server, options);
  return {
    ...built,
    ...cel,
    causes: [...first, ...cel.causes],
    causesOn: (other) => [...causesOn(other), ...(other === server ? cel.causes : rules.causesOn(other, options))],
    unchecked: [...defaults.unchecked, ...cel.unchecked],
  };
}
