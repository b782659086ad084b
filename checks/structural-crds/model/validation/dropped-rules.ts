// A server moves equal schemas out of the versions as it decodes a CRD, and drops the keys of disabled features only
// afterwards. Schemas that differed in nothing else are then left equal in every version, which it refuses.
import { memoised } from '../../../core/collections.ts';
import { type Json, jsonEqual, listAt, valueAt } from '../../../core/json.ts';
import type { ServerProfile } from '../../../platform/releases/server-profile.ts';
import { KEYWORD } from '../cel/language/keys.ts';
import { type Cause, invalid } from '../crd/cause.ts';
import { type Definition, treesOf } from '../crd/definition.ts';
import type { Schema } from '../crd/schema.ts';
import { isNewerKey, NEWER_KEYS, RULE_KEYS } from '../decoding/keywords.ts';
import { sameSchema } from './schema/equality.ts';

/** A node's rules, with only the keys that the server knows, or only those that it keeps. */
function rulesOn(server: ServerProfile, stage: 'known' | 'kept'): (node: Schema) => Json {
  const has = (key: string): boolean => !isNewerKey(key) || server[NEWER_KEYS[key][stage]];
  const keys = RULE_KEYS.filter(has);
  const valuesIn = (rule: Json): Json => keys.map((key) => valueAt(rule, key) ?? '');
  return ({ raw }) => (has(KEYWORD) ? listAt(raw, KEYWORD).map(valuesIn) : []);
}

/** At most one cause, which says which servers give it. */
export function checkDroppedRules(definition: Definition): Cause[] {
  const [first, ...others] = treesOf(definition).map(({ root }) => root);
  const areEqual = (rulesOf: (node: Schema) => Json): boolean =>
    others.every((root) => sameSchema(first, root, rulesOf));
  if (definition.api !== 'v1' || others.length + 1 !== definition.versions.length) return [];
  if (others.every(({ raw }) => jsonEqual(first?.raw, raw)) || !areEqual(() => [])) return [];
  const givenBy = memoised(
    (server: ServerProfile) => areEqual(rulesOn(server, 'kept')) && !areEqual(rulesOn(server, 'known')),
  );
  const at = { field: 'spec.versions', path: ['spec', 'versions', 1, 'schema'] };
  return [invalid(at, { code: 'schemas-differ-in-dropped-keys', givenBy })];
}
