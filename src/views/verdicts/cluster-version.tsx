import type { JSX } from 'preact';
import type { Verdict } from '../../../checks/index.ts';
import { Paged, Prose, VerdictCard } from '../parts/index.ts';

type ClusterVersion = Extract<Verdict, { type: 'cluster-version' }>;

export default function ClusterVersionView({ verdicts }: { verdicts: ClusterVersion[] }): JSX.Element {
  return (
    <Paged items={verdicts}>
      {(verdict) => (
        <VerdictCard verdict={verdict}>
          <dl class="version-readings">
            {verdict.readings.map(({ field, value, meaning }) => (
              <div key={field}>
                <dt>{field}</dt>
                <dd class={value === null ? 'muted' : 'version-reading'}>{value ?? 'Not set'}</dd>
                <dd class="muted">
                  <Prose text={meaning} />
                </dd>
              </div>
            ))}
          </dl>
        </VerdictCard>
      )}
    </Paged>
  );
}
