import { listAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { compareMinors } from '../../platform/releases/releases.ts';

/** The first releases whose default feature set has `NewOLM`, and `NewOLMWebhookProviderOpenshiftServiceCA`. */
const OLM_V1_FROM = '4.18';
export const OLM_V1_WEBHOOKS_FROM = '4.21';

export const WEBHOOKS_PATH = ['spec', 'webhookdefinitions'];

export function refusesWebhooks(csv: Manifest, release: string): boolean {
  const isBefore = (other: string): boolean => compareMinors(release, other) < 0;
  return !isBefore(OLM_V1_FROM) && isBefore(OLM_V1_WEBHOOKS_FROM) && listAt(csv.value, ...WEBHOOKS_PATH).length > 0;
}
