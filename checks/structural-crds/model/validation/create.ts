import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import { below, type Cause, invalid, isGivenBy } from '../crd/cause.ts';
import { type Definition, type SchemaTree, type Settings, treesOf } from '../crd/definition.ts';
import type { Schema } from '../crd/schema.ts';
import { checkColumns } from './columns.ts';
import { checkConversion } from './conversion.ts';
import { checkDroppedRules } from './dropped-rules.ts';
import { checkMetadata } from './metadata.ts';
import { checkNames } from './names.ts';
import { checkPlacement, type Placed, placeSetting } from './placement.ts';
import { checkScale } from './scale.ts';
import { lookAhead, unknownTypeCauses } from './schema/look-ahead.ts';
import { checkSchema, type SchemaOutcome } from './schema/stages.ts';
import { checkSelectable } from './selectable.ts';
import { checkVersions } from './versions.ts';

type PlacedSchema = Placed<NonNullable<Settings['schema']>>;

/** The server's answer to a create, and what it leaves unsaid. */
export interface Creation {
  /** Exactly the server's list. */
  causes: Cause[];
  /** What any server finds, from the same pass. It is complete where the server that was asked accepts the CRD. */
  causesOn(server: ServerProfile): Cause[];
  /** The same faults in the equal copies of a setting that later versions hold. */
  repeats: Cause[];
  /** What would be refused next, or, in a v1beta1 schema that need not be structural, is put up with. */
  unreported: Cause[];
  /** Advice that refuses nothing. */
  notes: Cause[];
  unchecked: string[];
  mustBeStructural: boolean;
  schemas: Map<SchemaTree, SchemaOutcome>;
}

export function isExtended(node: Schema): boolean {
  const marks = node.embeddedResource || node.intOrString || node.listMapKeys.length > 0;
  return marks || node.preserveUnknownFields !== undefined || node.listType !== undefined;
}

function mustBeStructural(definition: Definition): boolean {
  if (definition.api === 'v1' || !definition.preserveUnknownFields) return true;
  return treesOf(definition).some(({ nodes }) => nodes.some(isExtended));
}

/** Whether the status subresource is on for a schema. The server finds a version's subresources by its name. */
function statusFinder({ common, versions }: Definition): (schema: PlacedSchema) => boolean {
  const inAny = [common, ...versions].some(({ subresources }) => subresources?.status);
  if (versions.every(({ subresources }) => !subresources)) return () => inAny;
  const byName = new Map(versions.toReversed().map(({ name, subresources }) => [name, subresources?.status]));
  const byVersion = new Map<Settings, boolean | undefined>(versions.map((each) => [each, byName.get(each.name)]));
  return ({ shared, holder }) => (shared ? inAny : (byVersion.get(holder) ?? false));
}

function record(creation: Creation, { repeat }: { repeat: boolean }, causes: Iterable<Cause>): void {
  for (const cause of causes) (repeat ? creation.repeats : creation.causes).push(cause);
}

function checkSchemas(definition: Definition, schemas: PlacedSchema[], creation: Creation): void {
  const { api, server } = definition;
  const hasStatus = statusFinder(definition);
  let clean: SchemaOutcome | undefined;
  for (const placed of schemas) {
    const { tree } = placed.value;
    if (!tree) continue;
    tree.root.origin.field = `${placed.field}.openAPIV3Schema`;
    const settings = { api, server, withStatus: hasStatus(placed), mustBeStructural: creation.mustBeStructural };
    const outcome = placed.repeat && clean ? clean : checkSchema(tree, settings);
    creation.schemas.set(tree, outcome);
    record(creation, placed, outcome.causes);
    if (!placed.repeat) {
      for (const note of outcome.notes) creation.notes.push(note);
      for (const what of outcome.unchecked) creation.unchecked.push(what);
    }
    const isClean = outcome.causes.length === 0 && outcome.structural;
    if (isClean) clean = outcome;
    const unreported = isClean ? (api === 'v1beta1' ? unknownTypeCauses(tree) : []) : lookAhead(tree, settings);
    for (const cause of unreported) creation.unreported.push(cause);
  }
}

function checkSelectableFields(definition: Definition, schemaIsShared: boolean, creation: Creation): void {
  for (const placed of placeSetting(definition, 'selectableFields')) {
    const { schema } = placed.holder;
    const tree = schema?.tree;
    const causes = checkSelectable(placed.value, placed, tree?.root);
    const at = below(placed);
    if (!tree && !(schema && placed.shared && schemaIsShared)) {
      record(creation, placed, [invalid(at, 'selectable-without-schema')]);
    } else if (placed.shared === schemaIsShared) {
      record(creation, placed, causes);
      if (!tree || creation.schemas.get(tree)?.buildable) continue;
      // To follow the paths, the server tries once more to build the structural form.
      const field = at.field.replace(/selectableFields$/, 'schema.openAPIV3Schema');
      record(creation, placed, [invalid({ ...at, field }, { code: 'selectable-unbuildable', secondary: true })]);
    } else {
      // The server moves equal settings out of the versions one by one, and then looks for the schema in the wrong place.
      if (!placed.repeat)
        creation.causes.push(invalid(at, placed.shared ? 'selectable-shared-alone' : 'schema-shared-alone'));
      for (const cause of causes) creation.unreported.push(cause);
    }
  }
}

/** Every check that the API server makes when a CRD is created. */
export function create(definition: Definition): Creation {
  const ofSomeServers = checkDroppedRules(definition);
  const givenBy = (server: ServerProfile): Cause[] => ofSomeServers.filter((cause) => isGivenBy(cause, server));
  const checks = [checkMetadata, checkNames, checkVersions, checkPlacement, checkConversion];
  const creation: Creation = {
    causes: [...checks.flatMap((check) => [...check(definition)]), ...givenBy(definition.server)],
    causesOn(server) {
      const inSchemas = [...new Set(creation.schemas.values())].flatMap((outcome) => outcome.causesOn(server));
      return [...creation.causes.filter((cause) => !cause.node && !cause.givenBy), ...givenBy(server), ...inSchemas];
    },
    repeats: [],
    unreported: [],
    notes: [],
    unchecked: [],
    mustBeStructural: mustBeStructural(definition),
    schemas: new Map(),
  };
  const schemas = placeSetting(definition, 'schema');
  checkSchemas(definition, schemas, creation);
  for (const placed of placeSetting(definition, 'subresources')) {
    if (placed.value.scale) record(creation, placed, checkScale(placed.value.scale, below(placed, 'scale')));
  }
  for (const placed of placeSetting(definition, 'additionalPrinterColumns')) {
    record(creation, placed, checkColumns(placed.value, placed, definition.api));
  }
  checkSelectableFields(definition, schemas[0]?.shared ?? false, creation);
  return creation;
}
