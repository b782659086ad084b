import type { JSX } from 'preact';
import type { Input } from '../../../checks/index.ts';
import { Icon } from '../../views/parts/index.ts';

interface Props {
  inputs: Input[];
  active: number;
  onSelect(index: number): void;
  onAdd(): void;
}

const MOST_TABS = 6;

function labelOf({ name, role }: Input): string {
  return role && !name.startsWith(`${role}/`) ? `${name} (${role})` : name;
}

export function InputTabs({ inputs, active, onSelect, onAdd }: Props): JSX.Element {
  return (
    <div class="input-tabs">
      {inputs.length > MOST_TABS ? (
        <select
          class="field"
          aria-label={`Input, of ${inputs.length}`}
          value={active}
          onChange={(event) => onSelect(Number(event.currentTarget.value))}
        >
          {inputs.map((input, index) => (
            <option key={index} value={index}>
              {labelOf(input)}
            </option>
          ))}
        </select>
      ) : (
        inputs.map((input, index) => (
          <button
            key={index}
            type="button"
            class="input-tab"
            aria-pressed={index === active}
            onClick={() => onSelect(index)}
          >
            {labelOf(input)}
          </button>
        ))
      )}
      <button type="button" class="button quiet needs-script" onClick={onAdd}>
        <Icon name="plus" /> Add input
      </button>
    </div>
  );
}
