import { dnsLabelFaults, subdomainFaults } from '../../../platform/names.ts';
import { below, type Cause, forbidden, invalid, type Place, place, required, unsupported } from '../crd/cause.ts';
import type { ClientConfig, Definition } from '../crd/definition.ts';
import { parseUrl } from '../values/formats/url.ts';

// The cause never holds the URL, which may have a password in it.
function checkUrl(text: string, at: Place): Cause[] {
  const url = parseUrl(text);
  if (!url) return [required(at, 'url-unparsable')];
  const { scheme, host, hasUser: user, query, fragment } = url;
  const wrong = { scheme: scheme !== 'https', host: host === '', user, query, fragment };
  const values = Object.entries(wrong).flatMap(([part, isWrong]) => (isWrong ? part : []));
  return values.map(() => invalid(at, { code: 'url-invalid', values }));
}

function* checkService(
  { name, namespace, port, path }: NonNullable<ClientConfig['service']>,
  at: Place,
): Generator<Cause> {
  // The server reports each of these two under the other's path.
  if (!name) yield required({ ...below(at, 'name'), field: `${at.field}.namespace` }, 'service-key-missing');
  if (!namespace) yield required({ ...below(at, 'namespace'), field: `${at.field}.name` }, 'service-key-missing');
  if (port < 1 || port > 65535) yield invalid(below(at, 'port'), { code: 'service-port-invalid', value: `${port}` });
  if (path === '' || path === '/') return;
  if (!path.startsWith('/')) yield invalid(below(at, 'path'), { code: 'service-path-relative', value: path });
  for (const fault of path.slice(1).replace(/\/$/, '').split('/').flatMap(subdomainFaults)) {
    yield invalid(below(at, 'path'), { code: 'service-path-syntax', value: path, fault });
  }
}

function checkClientConfig(config: ClientConfig | undefined, at: Place): Iterable<Cause> {
  if (config?.url !== undefined && !config.service) return checkUrl(config.url, below(at, 'url'));
  if (config?.service && config.url === undefined) return checkService(config.service, below(at, 'service'));
  return [required(at, config?.service ? 'url-and-service' : 'no-url-or-service')];
}

function* checkReviewVersions(versions: readonly string[], at: Place): Generator<Cause> {
  if (versions.length === 0) yield required(at, 'review-versions-missing');
  else if (!versions.includes('v1') && !versions.includes('v1beta1')) yield invalid(at, 'review-versions-unknown');
  const seen = new Set<string>();
  for (const [index, value] of versions.entries()) {
    const item = below(at, index);
    if (seen.has(value)) yield invalid(item, { code: 'review-version-repeated', value });
    else yield* dnsLabelFaults(value).map((fault) => invalid(item, { code: 'review-version-syntax', value, fault }));
    seen.add(value);
  }
}

export function* checkConversion({ conversion, preserveUnknownFields }: Definition): Generator<Cause> {
  const { strategy, clientConfig, reviewVersions } = conversion;
  const at = place('spec', 'conversion', 'strategy');
  const configAt = { field: 'spec.conversion.webhookClientConfig', path: conversion.clientConfigPath };
  const reviewAt = { field: 'spec.conversion.conversionReviewVersions', path: conversion.reviewVersionsPath };
  if (strategy === '') yield required(at, 'strategy-missing');
  else if (!['None', 'Webhook'].includes(strategy))
    yield unsupported(at, { code: 'strategy-unknown', value: strategy });
  if (strategy !== 'None' && preserveUnknownFields) yield invalid(at, 'webhook-without-pruning');
  if (strategy === 'Webhook') {
    yield* checkClientConfig(clientConfig, configAt);
    yield* checkReviewVersions(reviewVersions, reviewAt);
  } else {
    if (clientConfig) yield forbidden(configAt, 'webhook-unused');
    if (reviewVersions.length > 0) yield forbidden(reviewAt, 'webhook-unused');
  }
}
