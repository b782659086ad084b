import { type JsonObject, objectAt } from '../../../core/json.ts';
import { DEFAULT_SERVER } from '../../../platform/releases/server-profile.ts';
import type { ClientConfig, Conversion, Definition, Names, Version } from '../crd/definition.ts';
import { MetadataDecoder } from '../values/decode-metadata.ts';
import { Spot } from '../values/failure.ts';
import { parseRfc3339 } from '../values/formats/time.ts';
import type { Dropped } from '../values/prune.ts';
import { Reader, Struct } from './reader.ts';
import { decodeSettings, NO_SETTINGS } from './settings.ts';

const SPEC_KEYS = ['group', 'names', 'scope', 'versions', 'conversion', 'preserveUnknownFields'];
const V1BETA1_SPEC_KEYS = [...SPEC_KEYS, 'version', 'validation', 'subresources', 'additionalPrinterColumns'];
const V1BETA1_VERSION_KEYS = [
  ...['name', 'served', 'storage', 'deprecated', 'deprecationWarning'],
  ...['schema', 'subresources', 'additionalPrinterColumns'],
];
const VERSION_KEYS = [...V1BETA1_VERSION_KEYS, 'selectableFields'];
const CONDITION_TEXT_KEYS = ['type', 'status', 'reason', 'message'];

function decodeNames(parent: Struct, key: string): Names {
  const names = parent.struct(key, ['plural', 'singular', 'kind', 'listKind', 'shortNames', 'categories']);
  const kind = names.text('kind');
  return {
    plural: names.text('plural'),
    singular: names.text('singular') || kind.toLowerCase(),
    kind,
    listKind: names.text('listKind') || (kind && `${kind}List`),
    shortNames: names.strings('shortNames'),
    categories: names.strings('categories'),
  };
}

/** A `names` or `acceptedNames` by itself, with its defaults. */
export function namesIn(names: JsonObject = {}): Names {
  const reader = new Reader({ api: 'v1', server: DEFAULT_SERVER });
  return decodeNames(new Struct(reader, { names }, (...path) => path), 'names');
}

function decodeVersions(spec: Struct, lone: string): Version[] {
  const keys = spec.reader.api === 'v1' ? VERSION_KEYS : V1BETA1_VERSION_KEYS;
  const versions = spec.structs('versions', keys).map((version) => ({
    ...decodeSettings(version, 'schema'),
    name: version.text('name'),
    namePath: version.at('name'),
    served: version.flag('served') ?? false,
    storage: version.flag('storage') ?? false,
    deprecated: version.ifKept('deprecated', (key) => version.flag(key)) ?? false,
    deprecationWarning: version.ifKept('deprecationWarning', (key) => version.optionalText(key)),
  }));
  if (versions.length > 0 || lone === '') return versions;
  const path = spec.at('version');
  const flags = { served: true, storage: true, deprecated: false, deprecationWarning: undefined };
  return [{ ...NO_SETTINGS, ...flags, path, name: lone, namePath: path }];
}

export function isBase64(text: string): boolean {
  const joined = text.replace(/[\r\n]/g, '');
  return joined.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(joined);
}

function decodeClientConfig(parent: Struct, key: string): ClientConfig | undefined {
  const config = parent.struct(key, ['url', 'service', 'caBundle']);
  if (!config.present) return undefined;
  // Go also takes bytes written as a list of numbers.
  const bundle = Array.isArray(config.raw.caBundle) ? '' : config.text('caBundle');
  if (!isBase64(bundle)) config.reader.mismatch(bundle, 'base64 text', config.at, 'caBundle');
  const service = config.struct('service', ['name', 'namespace', 'path', 'port']);
  const reference = {
    name: service.text('name'),
    namespace: service.text('namespace'),
    path: service.text('path'),
    port: service.integer('port', 32) ?? 443,
  };
  return { url: config.optionalText('url'), service: service.present ? reference : undefined };
}

function decodeConversion(spec: Struct): Conversion {
  const isBeta = spec.reader.api === 'v1beta1';
  const configKey = isBeta ? 'webhookClientConfig' : 'clientConfig';
  const webhookKeys = [configKey, 'conversionReviewVersions'];
  const conversion = spec.struct('conversion', ['strategy', ...(isBeta ? webhookKeys : ['webhook'])]);
  const webhook = isBeta ? conversion : conversion.struct('webhook', webhookKeys);
  const strategy = conversion.present ? conversion.text('strategy') : 'None';
  const reviewVersions = webhook.strings('conversionReviewVersions');
  return {
    strategy,
    clientConfig: decodeClientConfig(webhook, configKey),
    clientConfigPath: webhook.at(configKey),
    reviewVersions: isBeta && strategy === 'Webhook' && reviewVersions.length === 0 ? ['v1beta1'] : reviewVersions,
    reviewVersionsPath: webhook.at('conversionReviewVersions'),
  };
}

/** A create discards `status`, but only after decoding it. */
function readStatus(crd: Struct): void {
  const status = crd.struct('status', ['acceptedNames', 'conditions', 'storedVersions', 'observedGeneration']);
  decodeNames(status, 'acceptedNames');
  status.strings('storedVersions');
  const keys = [...CONDITION_TEXT_KEYS, 'lastTransitionTime', 'observedGeneration'];
  for (const condition of status.structs('conditions', keys)) {
    for (const key of CONDITION_TEXT_KEYS) condition.text(key);
    const time = condition.optionalText('lastTransitionTime');
    if (time === undefined || parseRfc3339(time)) continue;
    crd.reader.mismatch(time, 'an RFC 3339 time', condition.at, 'lastTransitionTime');
  }
}

function decodeMetadata({ raw, reader }: Struct): JsonObject {
  const dropped: Dropped[] = [];
  const decoder = new MetadataDecoder(dropped);
  const decoded = decoder.decode({ metadata: raw.metadata ?? null }, undefined, Spot.root(), true);
  for (const mismatch of decoder.mismatches) reader.mismatches.push(mismatch);
  for (const { path, declared } of dropped) reader.unknownKeys.push({ path, known: [...declared.keys()] });
  return objectAt(decoded, 'metadata') ?? {};
}

/** Decodes a CRD and applies the server's defaults. What does not fit is left out and told to the reader. */
export function decodeDefinition(raw: JsonObject, reader: Reader): Definition {
  const { api, server } = reader;
  const isBeta = api === 'v1beta1';
  const crd = reader.struct(raw, ['apiVersion', 'kind', 'metadata', 'spec', 'status'], (...path) => path);
  const spec = crd.struct('spec', isBeta ? V1BETA1_SPEC_KEYS : SPEC_KEYS);
  const lone = isBeta ? spec.text('version') : '';
  const versions = decodeVersions(spec, lone);
  readStatus(crd);
  return {
    api,
    server,
    metadata: decodeMetadata(crd),
    group: spec.text('group'),
    scope: spec.text('scope') || (isBeta ? 'Namespaced' : ''),
    names: decodeNames(spec, 'names'),
    version: lone || (versions[0]?.name ?? ''),
    versions,
    common: isBeta ? decodeSettings(spec, 'validation') : { ...NO_SETTINGS, path: ['spec'] },
    preserveUnknownFields: spec.flag('preserveUnknownFields') ?? isBeta,
    conversion: decodeConversion(spec),
  };
}
