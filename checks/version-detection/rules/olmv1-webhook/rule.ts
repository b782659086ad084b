import type { Rule } from '../../../core/convention.ts';
import type { Analysis } from '../../analysis.ts';
import { OLM_V1_WEBHOOKS_FROM, refusesWebhooks, WEBHOOKS_PATH } from '../../model/olm-v1.ts';
import { siteOf } from '../../sites.ts';
import { OLM_V1 } from '../../wording.ts';

export default {
  id: 'version-detection/olmv1-webhook',
  severity: 'note',
  summary: 'A bundle with webhooks, on a release whose OLM v1 refuses them.',
  clause: 'three-questions',
  *find({ bundles, release, decoded }) {
    for (const { csv } of bundles) {
      if (!release || !refusesWebhooks(csv, release)) continue;
      yield {
        ...siteOf(csv, WEBHOOKS_PATH),
        message: `${OLM_V1} refuses this bundle on a default OpenShift ${release} cluster, because it has webhooks. It accepts them from ${OLM_V1_WEBHOOKS_FROM} on.`,
        remedy: 'On that release, install it with a Subscription and not with a ClusterExtension.',
      };
    }
    yield* decoded('olmv1-webhook');
  },
} satisfies Rule<Analysis>;
