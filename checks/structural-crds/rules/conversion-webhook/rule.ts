import { code, list } from '../../../core/wording.ts';
import { causeRule, each } from '../../findings/cause-rule.ts';

const URL_FAULTS: Record<string, string> = {
  scheme: 'does not start with `https://`',
  host: 'has no host',
  user: 'has a user name',
};

export default causeRule({
  id: 'structural-crds/conversion-webhook',
  severity: 'error',
  summary: 'Conversion settings that the server refuses.',
  clause: 'definition',
  messages: {
    'strategy-missing': '`spec.conversion` has no `strategy`.',
    'strategy-unknown': ({ value }) => `${code(value)} is not a conversion strategy.`,
    'webhook-without-pruning': 'A conversion webhook needs pruning, but `spec.preserveUnknownFields` is true.',
    'webhook-unused': ({ key }) => `${code(key)} is set, but the strategy is not \`Webhook\`.`,
    'url-and-service': 'The conversion webhook has both a `url` and a `service`.',
    'no-url-or-service': 'The conversion webhook has neither a `url` nor a `service`.',
    'url-unparsable': "The webhook's URL does not parse.",
    'url-invalid': ({ values }) =>
      `The webhook's URL ${list(values.map((part) => URL_FAULTS[part] ?? `has a ${part}`))}.`,
    'service-key-missing': ({ key }) => `The webhook's service has no ${code(key)}.`,
    'service-port-invalid': ({ value }) => `${value} is not a port.`,
    'service-path-relative': ({ value }) => `The path ${code(value)} does not start with \`/\`.`,
    'service-path-syntax': ({ value, fault }) => `A segment of the path ${code(value)} ${fault}.`,
    'review-versions-missing': 'The conversion webhook has no `conversionReviewVersions`.',
    'review-versions-unknown': '`conversionReviewVersions` has neither `v1` nor `v1beta1`.',
    'review-version-repeated': ({ value }) => `The review version ${code(value)} is listed twice.`,
    'review-version-syntax': ({ value, fault }) => `The review version ${code(value)} ${fault}.`,
  },
  remedy:
    'With `strategy: Webhook`, give `webhook.clientConfig` a `service` or an `https` URL, and set `webhook.conversionReviewVersions`.',
  remedies: {
    ...each('Set `strategy` to `None` or `Webhook`.', 'strategy-missing', 'strategy-unknown'),
    'webhook-without-pruning': 'Set `spec.preserveUnknownFields: false`.',
    'webhook-unused': 'Set `strategy: Webhook`, or remove the webhook settings.',
    ...each('Give its client configuration exactly one of the two.', 'url-and-service', 'no-url-or-service'),
    ...each('Write it as `https://host[:port]/path`, or name a `service` instead.', 'url-unparsable', 'url-invalid'),
    'service-key-missing': ({ key }) => `Add the Service's ${code(key)}.`,
    'service-port-invalid': 'Use 1 to 65535, or leave it out for 443.',
    ...each('Write a path of lower-case segments, such as `/convert`.', 'service-path-relative', 'service-path-syntax'),
    ...each('Set `conversionReviewVersions: [v1]`.', 'review-versions-missing', 'review-versions-unknown'),
    ...each('Set `conversionReviewVersions: [v1]`.', 'review-version-repeated', 'review-version-syntax'),
  },
  inGo: 'Edit the kustomize patch that adds `spec.conversion`, usually in `config/crd/patches/`: `controller-gen crd` does not write it.',
});
