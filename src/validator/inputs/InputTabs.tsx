import type { JSX } from 'preact';
import type { Input } from '../../../checks/index.ts';
import { Path } from '../../views/parts/index.ts';

interface Props {
  inputs: Input[];
  active: Input;
  onSelect(input: Input | undefined): void;
}

const MOST_TABS = 5;

/** The folders that all the names begin with. On a phone, they would leave no room for what tells the names apart. */
function sharedFolder(inputs: Input[]): string {
  let folder = inputs.length > 1 ? (inputs[0]?.name.replace(/[^/]*$/, '') ?? '') : '';
  while (!inputs.every(({ name }) => name.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '');
  return folder;
}

function labelOf({ name, role, revision }: Input, folder: string): string {
  const note = revision ?? (role === 'live' && !name.startsWith('live/') ? role : undefined);
  return name.slice(folder.length) + (note ? ` (${note})` : '');
}

export function InputTabs({ inputs, active, onSelect }: Props): JSX.Element {
  const folder = sharedFolder(inputs);
  if (inputs.length > MOST_TABS) {
    return (
      <select
        class="field"
        autocomplete="off"
        aria-label={`Input, of ${inputs.length}`}
        value={inputs.indexOf(active)}
        onChange={(event) => onSelect(inputs[Number(event.currentTarget.value)])}
      >
        {inputs.map((input, index) => (
          <option key={index} value={index}>
            {labelOf(input, folder)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <>
      {inputs.map((input, index) => (
        <button
          key={index}
          type="button"
          class="input-tab"
          title={input.name}
          aria-pressed={input === active}
          onClick={() => onSelect(input)}
        >
          <Path text={labelOf(input, folder)} />
        </button>
      ))}
    </>
  );
}
