import { type Json, type JsonObject, objectAt, stringAt, valueAt } from '../../../core/json.ts';
import type { Manifest } from '../../../core/workspace.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import { evaluateRules, holdsRules, type RuleResults } from '../cel/evaluate-rules.ts';
import { Budget } from '../cel/language/budget.ts';
import type { Reason } from '../crd/cause.ts';
import type { Schema } from '../crd/schema.ts';
import type { ServedCrd, ServedVersion } from '../crd/served.ts';
import { decodeSchema } from '../decoding/schema.ts';
import { Correlation } from '../values/correlation.ts';
import { type Failure, Spot } from '../values/failure.ts';
import { findRepeats } from '../values/list-types.ts';
import { embeddedFailures, metadataFailures, subdomainName } from '../values/metadata.ts';
import { validateValue } from '../values/validate.ts';
import type { Admission } from './analysis.ts';
import { setDoubtsAside } from './doubts.ts';
import { withFilledDefaults } from './filled-defaults.ts';
import { bodyOf, decode, updateBody, without, withoutMetadata } from './request.ts';
import { scaleFailures } from './scale.ts';

export const NO_SCHEMA = decodeSchema({});

/** After one of these the server runs no CEL rule. */
const BLOCKS_RULES: ReadonlySet<Reason> = new Set([
  'FieldValueRequired',
  'FieldValueTooLong',
  'FieldValueTooMany',
  'FieldValueTypeInvalid',
]);

export function refusal(outcome: Admission['outcome'], failures: Failure[] = []): Admission {
  return { outcome, failures, pruned: [], stored: null, unjudged: [], skippedTransitions: 0 };
}

/** The server adds five random characters to `generateName` before it validates. */
function withName(object: JsonObject): JsonObject {
  const metadata = objectAt(object, 'metadata') ?? {};
  const prefix = stringAt(metadata, 'generateName');
  return metadata.name || !prefix
    ? object
    : { ...object, metadata: { ...metadata, name: `${prefix.slice(0, 58)}xxxxx` } };
}

/** With the status subresource, a write to the resource itself leaves `status` as it was. */
function withOldStatus(object: JsonObject, old: JsonObject | undefined): JsonObject {
  return old?.status === undefined ? without(object, 'status') : { ...object, status: old.status };
}

/** The checks of a decoded object. `old` is the one that it replaces. */
export function validateWrite(
  object: JsonObject,
  old: JsonObject | undefined,
  schema: Schema,
  version: ServedVersion,
  server: ServerProfile,
): RuleResults {
  const root = Spot.root();
  const update = old && new Correlation(object, old, schema);
  const metadata = objectAt(object, 'metadata') ?? {};
  const nameless = root.child('metadata').child('name').fail('FieldValueRequired', 'name-missing');
  const failures = [
    ...(metadata.name ? [] : [nameless]),
    ...metadataFailures(metadata, root.child('metadata'), old ? () => [] : subdomainName),
    ...validateValue(object, schema, root, { subject: 'resource', server }, update),
    ...scaleFailures(object, version),
    ...embeddedFailures(object, schema, root, false),
    // One repeat anywhere in the old object excuses all of them in the new one.
    ...(!server.checksListItems || (old && findRepeats(old, schema, root).length > 0)
      ? []
      : findRepeats(object, schema, root)),
  ];
  const blocksRules = ({ reason }: Failure): boolean =>
    BLOCKS_RULES.has(reason) || (reason === 'FieldValueNotSupported' && server.skipsRulesAfterEnum);
  if (holdsRules(schema) && failures.some(blocksRules)) {
    const notRun = root.fail('FieldValueInvalid', 'rules-not-run', { kind: 'secondary' });
    return { failures: [...failures, notRun], unjudged: [], skippedTransitions: 0 };
  }
  const run = evaluateRules(object, schema, root, {
    budget: new Budget(),
    update,
    forgives: server.ratchets,
    server,
  });
  return { ...run, failures: [...failures, ...run.failures] };
}

/** What the server does with a create, or with an update of `existing`. */
export function admit(
  manifest: Manifest,
  existing: JsonObject | undefined,
  crd: ServedCrd,
  version: ServedVersion,
  applied?: Json,
): Admission {
  const [sent, schema] = [bodyOf(manifest), version.schema ?? NO_SCHEMA];
  const {
    object: decoded,
    dropped,
    malformed,
  } = decode(existing ? updateBody(sent, existing, applied) : sent, schema, crd);
  if (malformed) return refusal('malformed', [malformed]);
  if (!decoded) return { ...refusal('stored'), unjudged: ['the resource, which its defaults make too large'] };

  const old = existing && decode(existing, schema, crd).object;
  const object = version.hasStatusSubresource ? withOldStatus(decoded, old) : decoded;
  const written = validateWrite(withName(object), old, schema, version, crd.server);
  const run = setDoubtsAside(written, object, manifest, schema);
  const pruned = dropped.filter(({ path }) => valueAt(sent, ...path) !== undefined);
  if (run.failures.length > 0) {
    const failures = run.failures.map((failure) => withFilledDefaults(failure, sent, object, schema));
    return { ...run, failures, outcome: 'invalid', pruned, stored: null };
  }
  // A read decodes it again: it drops the nulls that defaults brought, and defaults a `status` that was left out.
  const stored = withoutMetadata(decode(object, schema, crd).object ?? object);
  return { ...run, outcome: 'stored', pruned, stored };
}
