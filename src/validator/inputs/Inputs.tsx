import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../../views/parts/index.ts';
import { isBlank, pasted, swapped, withAdded } from '../../work/work.ts';
import { NOT_LOADED } from '../checking/not-loaded.ts';
import type { Picked } from './files.ts';
import { LeftOut } from './LeftOut.tsx';
import { type InputsProps, Pane } from './Pane.tsx';
import { OptionSettings } from './Settings.tsx';
import type { Opening } from './use-opening.ts';

interface OpenProps {
  label: string;
  folder?: boolean;
  onPick(files: Picked[]): void;
}

function OpenButton({ label, folder, onPick }: OpenProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  function pick({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    onPick(Array.from(currentTarget.files ?? []));
    currentTarget.value = '';
  }
  return (
    <>
      <button type="button" class="button quiet" onClick={() => field.current?.click()}>
        {label}
      </button>
      <input
        ref={field}
        type="file"
        multiple
        hidden
        aria-label={label}
        onChange={pick}
        {...(folder && { webkitdirectory: true })}
      />
    </>
  );
}

export function Inputs({ opening: { leftOut, pick }, ...props }: InputsProps & { opening: Opening }): JSX.Element {
  const { state, tabs, offers } = props;
  const { work } = state;
  const old = work.inputs[tabs.activeOn('old')];
  const reversed = swapped(work);
  const showRecent = (): Promise<void> =>
    import('./Recent.tsx').then(
      (recent) => recent.showRecent(state.openDraft),
      () => state.complain(NOT_LOADED),
    );
  const pane = { ...props, isPaired: Boolean(old) };

  return (
    <div class="validator-input">
      <div class="input-panes">
        {old && <Pane key="old" side="old" {...pane} />}
        <Pane key="new" side="new" {...pane}>
          {!old && (
            <button
              type="button"
              class="button quiet needs-script"
              onClick={() => state.edit(withAdded(work, [pasted('', 'previous')]))}
            >
              <Icon name="plus" /> Old version
            </button>
          )}
          {reversed && (
            <button type="button" class="button quiet needs-script" onClick={() => state.edit(reversed)}>
              <Icon name="swap" /> Swap old and new
            </button>
          )}
        </Pane>
      </div>
      <div class="row input-foot needs-script">
        <div class="row input-options">
          <OptionSettings options={work.options} controls={offers.controls} choose={state.choose} />
        </div>
        <div class="row input-actions">
          <OpenButton label="Open files" onPick={pick} />
          <OpenButton label="Open a folder" folder onPick={pick} />
          <button type="button" class="button quiet" onClick={showRecent}>
            Recent work
          </button>
          <button type="button" class="button quiet" onClick={state.clear}>
            {state.draft && !isBlank(work) ? 'Clear draft' : 'Clear'}
          </button>
        </div>
      </div>
      {work.inputs.some((input) => input.discovered) && <LeftOut skipped={leftOut} />}
    </div>
  );
}
