import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ResourceVerdict } from '../../../checks/structural-crds/verdict.ts';
import { Evidence, Paged, Scroller, VerdictList } from '../parts/index.ts';
import { type DiffLine, storedDiff } from './resource/stored-diff.ts';

const SIGNS = { added: '+', removed: '-', kept: ' ' };

function Lines({ lines }: { lines: DiffLine[] }): JSX.Element {
  return (
    <Scroller label="What was sent, and what is stored">
      <pre class="resource-diff">
        {lines.map(({ change, text, why }, index) => (
          <span key={index} data-change={change}>
            {`${SIGNS[change]} ${text}`}
            {why && <i>{`  # ${why}`}</i>}
            {'\n'}
          </span>
        ))}
      </pre>
    </Scroller>
  );
}

function Stored({ verdict }: { verdict: ResourceVerdict }): JSX.Element {
  const lines = useMemo(() => storedDiff(verdict), [verdict]);
  if (lines.every(({ change }) => change === 'kept')) return <p class="muted">It is stored exactly as it was sent.</p>;
  return (
    <>
      <p class="muted">
        <code>-</code> sent but not stored, <code>+</code> stored but not sent
      </p>
      <Paged items={lines} size={40} wrap={(shown) => <Lines lines={shown} />} />
    </>
  );
}

function Detail({ verdict }: { verdict: ResourceVerdict }): JSX.Element {
  return (
    <>
      {verdict.evidence.length > 0 && <Evidence lines={verdict.evidence} />}
      {verdict.stored && <Stored verdict={verdict} />}
    </>
  );
}

export default function ResourceView({ verdicts }: { verdicts: ResourceVerdict[] }): JSX.Element {
  return <VerdictList verdicts={verdicts} Detail={Detail} />;
}
