import type { JSX } from 'preact';
import type { Input } from '../../../checks/index.ts';
import type { UpgradeProposal } from '../../../checks/platform/api.ts';
import { Prose } from '../../views/parts/index.ts';
import { withoutBackticks } from '../../views/parts/prose-text.ts';

interface Props {
  proposal: UpgradeProposal;
  onAccept(inputs: Input[]): void;
}

export function Proposal({ proposal: { object, orderings }, onAccept }: Props): JSX.Element {
  return (
    <div class="notice stack proposal" data-tone="unknown">
      <p>
        <Prose text={`Two versions of ${object} are here.`} /> <strong>Compare as an upgrade?</strong> Say which is old.
      </p>
      <div class="row">
        {orderings.map(({ old, inputs }, index) => (
          <button
            key={old}
            type="button"
            class={index === 0 ? 'button primary' : 'button'}
            onClick={() => onAccept(inputs)}
          >
            {withoutBackticks(old)} is old
          </button>
        ))}
      </div>
    </div>
  );
}
