// An update is excused some of the faults that refuse a create, so that old CRDs can still be changed.
import { schemaRulesOf } from '../cel/check-rules.ts';
import type { Cause } from '../crd/cause.ts';
import { type Definition, hasDefaults, schemaOf, treesOf } from '../crd/definition.ts';
import { create, isExtended } from '../validation/create.ts';
import { sameSchema } from '../validation/schema/equality.ts';
import { versionNamed } from './changes/versions.ts';

type Family = (cause: Cause, next: Definition) => boolean;

// biome-ignore format: a plain list
const NOT_STRUCTURAL: Cause['code'][] = [
  'type-missing', 'int-or-string-untyped', 'items-missing', 'keyword-in-junctor', 'metadata-in-junctor',
  'undeclared-in-junctor', 'root-metadata',
];

function mayBeUnstructural(next: Definition): boolean {
  const trees = treesOf(next);
  return next.preserveUnknownFields && !trees.some((tree) => hasDefaults(tree) || tree.nodes.some(isExtended));
}

/** If the old CRD has a fault of one family, anywhere, the server does not look for that family at all. */
const FAMILIES: Family[] = [
  ({ code }) => code === 'approval-missing',
  ({ code }) => code === 'approval-invalid',
  ({ code, reason }) => code === 'type-unknown' && reason === 'FieldValueNotSupported',
  ({ code }) => code === 'set-of-objects' || code === 'set-items-not-atomic',
  ({ code }) => code === 'list-items-nullable' || code === 'list-key-nullable' || code === 'list-key-optional',
  ({ code }) => code === 'default-pruned',
  ({ field }) => field === 'spec.conversion.conversionReviewVersions',
  ({ code }) => code === 'selectable-too-many',
  ({ code }, next) => code === 'schema-missing' && next.preserveUnknownFields,
  ({ code }, next) => NOT_STRUCTURAL.includes(code) && mayBeUnstructural(next),
];

/** A rule that is already stored compiles with newer libraries, and an unchanged schema's rules may cost more. */
function withStoredRules(causes: Cause[], old: Definition, next: Definition): Cause[] {
  const stored = treesOf(old).flatMap(({ nodes }) => nodes.flatMap((node) => node.validations));
  let remaining = causes;
  for (const version of next.versions) {
    const tree = schemaOf(next, version);
    const rules = tree && schemaRulesOf(tree.nodes);
    const ofCreate = new Set(rules?.causesOn(next.server).map(({ field }) => field));
    const others = remaining.filter(({ field, node }) => !(ofCreate.has(field) && node && tree?.nodes.includes(node)));
    if (!rules || others.length === remaining.length) continue;
    const twin = versionNamed(old, version.name);
    const schemaUnchanged = twin !== undefined && sameSchema(schemaOf(old, twin)?.root, tree.root);
    remaining = [...others, ...rules.causesOn(next.server, { stored, schemaUnchanged })];
  }
  return remaining;
}

/** Of a create's causes, those that also refuse the update of `old`. */
export function unexcused(ofCreate: Cause[], old: Definition, next: Definition): Cause[] {
  if (ofCreate.length === 0) return [];
  const causes = withStoredRules(ofCreate, old, next);
  const families = FAMILIES.filter((family) => causes.some((cause) => family(cause, next)));
  const asNew = families.length > 0 ? create({ ...old, api: next.api, server: next.server }) : undefined;
  const oldFaults = asNew ? [...asNew.causes, ...asNew.unreported] : [];
  const excused = families.filter((family) => oldFaults.some((cause) => family(cause, next)));
  // The flag's first cause is for the flag itself. A second one is for the defaults, and stands.
  const flag = old.preserveUnknownFields && causes.find(({ code }) => code === 'preserve-flag');
  return causes.filter(
    (cause, index) => !(flag && causes.indexOf(flag) === index) && !excused.some((family) => family(cause, next)),
  );
}
