import { code } from '../../core/wording.ts';
import type { KeyHint } from '../model/crd/cause-codes.ts';

const HINTS: Record<KeyHint, string> = {
  const: 'Use an `enum` with one value.',
  if: 'Write the condition as a CEL rule in `x-kubernetes-validations`.',
  propertyNames: 'Check the keys with a CEL rule in `x-kubernetes-validations`.',
  readOnly: 'To forbid changes, use the CEL rule `self == oldSelf`.',
  'x-kubernetes-validations': 'Convert the CRD to v1: no server that serves v1beta1 has CEL rules.',
  version: 'In v1, list it under `versions`, with `served` and `storage`.',
  validation: 'In v1, move it into each version, as `schema`.',
  subresources: 'In v1, move it into each version.',
  additionalPrinterColumns: 'In v1, move it into each version.',
  webhookClientConfig: 'In v1, move it to `webhook.clientConfig`.',
  conversionReviewVersions: 'In v1, move it under `webhook`.',
  field: 'If it is a field, move it under `properties`.',
  'too-new': 'Remove it, or use a newer release.',
};

export function unknownKeyRemedy({ likely, hint }: { likely?: string; hint?: KeyHint }): string | undefined {
  return likely ? `Write ${code(likely)}.` : hint && HINTS[hint];
}
