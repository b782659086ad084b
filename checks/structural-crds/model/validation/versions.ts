import { unicodePattern } from '../../../core/collections.ts';
import { byteLength } from '../../../core/utf8.ts';
import { dnsLabelFaults } from '../../../platform/names.ts';
import { type Cause, invalid, type Place, place, required } from '../crd/cause.ts';
import { type Definition, hasDefaults, treesOf, type Version } from '../crd/definition.ts';

const UNPRINTABLE = unicodePattern(String.raw`[^\p{L}\p{M}\p{N}\p{P}\p{S} ]`);

function* checkVersionName(at: Place, value: string): Generator<Cause> {
  const [fault] = dnsLabelFaults(value);
  if (fault) yield invalid(at, { code: 'version-syntax', value, fault });
}

function* checkVersionNames({ versions, version: first, api }: Definition): Generator<Cause> {
  for (const [index, { name, namePath }] of versions.entries()) {
    yield* checkVersionName({ field: `spec.versions[${index}].name`, path: namePath }, name);
  }
  const seen = new Set<string>();
  const twice = versions.find(({ name }) => seen.size === seen.add(name).size);
  if (twice)
    yield invalid({ field: 'spec.versions', path: twice.namePath }, { code: 'version-repeated', value: twice.name });
  if (first === '') return;
  const isListedFirst = versions[0]?.name === first;
  const at = { field: 'spec.version', path: (isListedFirst && versions[0]?.namePath) || ['spec', 'version'] };
  yield* checkVersionName(at, first);
  if (api === 'v1beta1' && !isListedFirst) yield invalid(at, { code: 'version-not-first', value: first });
}

function* checkStorage({ versions }: Definition): Generator<Cause> {
  const stored = versions.filter((version) => version.storage);
  const [first, second] = stored;
  // The status records the first storage version by name. Any other is then missing from it, as is a repeat.
  const recorded = versions.find((version) => version.name === first?.name);
  const field = 'status.storedVersions';
  if (first && !second) {
    if (recorded !== first)
      yield invalid({ field, path: first.namePath }, { code: 'version-repeated', value: first.name });
    return;
  }
  const at = { field: 'spec.versions', path: second ? [...second.path, 'storage'] : ['spec', 'versions'] };
  const none = versions.length === 0 ? 'no-versions' : 'no-storage-version';
  const cause = invalid(
    at,
    first ? { code: 'several-storage-versions', values: stored.map(({ name }) => name) } : none,
  );
  yield cause;
  const unrecorded = first ? stored.filter((version) => version !== recorded).length : 1;
  for (let left = unrecorded; left > 0; left--) yield { ...cause, field };
}

function* checkDeprecation({ deprecated, deprecationWarning: warning, path }: Version): Generator<Cause> {
  if (warning === undefined) return;
  const at = place(...path, 'deprecationWarning');
  if (!deprecated) return yield invalid(at, 'warning-without-deprecation');
  if (warning === '' || byteLength(warning) > 256) yield invalid(at, 'warning-length');
  if (UNPRINTABLE().test(warning)) yield invalid(at, 'warning-unprintable');
}

function* checkSchemasExist({ api, preserveUnknownFields, common, versions }: Definition): Generator<Cause> {
  if (common.schema?.tree || (api === 'v1beta1' && preserveUnknownFields)) return;
  for (const [index, { name, served, schema, path }] of versions.entries()) {
    if (schema?.tree || (api === 'v1beta1' && !served)) continue;
    const field = `spec.versions[${index}].schema.openAPIV3Schema`;
    yield required({ field, path: [...path, 'schema', 'openAPIV3Schema'] }, { code: 'schema-missing', value: name });
  }
}

export function* checkVersions(definition: Definition): Generator<Cause> {
  yield* checkVersionNames(definition);
  yield* checkStorage(definition);
  for (const version of definition.versions) yield* checkDeprecation(version);
  yield* checkSchemasExist(definition);
  if (definition.api === 'v1beta1' || !definition.preserveUnknownFields) return;
  const flag = invalid(place('spec', 'preserveUnknownFields'), 'preserve-flag');
  // The server objects once more, for the sake of the defaults.
  yield* treesOf(definition).some(hasDefaults) ? [flag, flag] : [flag];
}
