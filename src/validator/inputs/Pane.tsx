import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Input } from '../../../checks/index.ts';
import { Icon } from '../../views/parts/index.ts';
import { isIn, keyOf, pasted, withAdded, withInput } from '../../work/work.ts';
import type { Control } from '../checking/offers.ts';
import type { Answers } from '../checking/use-report.ts';
import { CodeBox } from '../editor/CodeBox.tsx';
import { hasPlaceholders } from '../share/Omissions.tsx';
import { type Side, sideOf, type Tabs } from '../state/use-tabs.ts';
import type { WorkState } from '../state/use-work.ts';
import { CopyAndDownload } from './CopyAndDownload.tsx';
import { InputTabs } from './InputTabs.tsx';
import { InputSettings } from './Settings.tsx';

export interface InputsProps extends Answers {
  state: WorkState;
  tabs: Tabs;
  rows: number;
}

interface Props extends InputsProps {
  side: Side;
  isPaired: boolean;
  /** More buttons beside the tabs. */
  children?: ComponentChildren;
}

const WORDS = {
  new: {
    title: 'New',
    label: 'Input to check',
    hint: 'Paste a manifest, command output, an error message or a whole bug comment. Or drop files or a folder here.',
  },
  old: {
    title: 'Old',
    label: 'Old version',
    hint: 'Paste the manifest as the last release shipped it, or the live object from a cluster.',
  },
};

/** The inputs of one side: their tabs, the editor, and the settings of the one that it shows. */
export function Pane({ side, isPaired, state, tabs, checked, offers, rows, children }: Props): JSX.Element {
  const { work, edit } = state;
  const index = tabs.activeOn(side);
  const input = work.inputs[index] ?? pasted('');
  const onSide = work.inputs.filter((each) => sideOf(each) === side);
  const isCurrent = checked.work === work;
  const findings = useMemo(
    () => (isCurrent ? (checked.report?.findings.filter((finding) => isIn(finding, input)) ?? []) : undefined),
    [checked, isCurrent, index],
  );
  // The last input to check can be neither removed nor given a role.
  const canLeave = side === 'old' || onSide.length > 1;
  const controls: Control[] = offers.controls.includes('name') ? ['name'] : [];
  if (canLeave && (isPaired || input.text === '' || offers.controls.includes('role'))) controls.push('role');
  // Revisions put several old versions in order.
  const older = onSide.filter(({ role, discovered }) => role === 'previous' && !discovered);
  if (older.length > 1 && older.includes(input)) controls.push('revision');

  function change(changed: Partial<Input>): void {
    const next = withInput(work, index, changed);
    edit(next);
    tabs.select(next.inputs[index]);
  }

  function add(): void {
    const next = withAdded(work, [pasted('', input.role)]);
    edit(next);
    tabs.select(next.inputs.at(-1));
  }

  const remove = (): void => edit({ ...work, inputs: work.inputs.filter((other) => other !== input) }, 'removing');
  const { title, label, hint } = WORDS[side];

  return (
    <div class="input-pane" data-side={side}>
      <div class="input-tabs">
        {isPaired && <span class="eyebrow">{title}</span>}
        <InputTabs inputs={onSide} active={input} onSelect={tabs.select} />
        <button type="button" class="button quiet needs-script" onClick={add}>
          <Icon name="plus" /> Add input
        </button>
        {children}
      </div>
      <CodeBox
        label={label}
        hint={hint}
        text={input.text}
        identity={keyOf(input)}
        findings={findings}
        reveal={tabs.revealOn(side)}
        rows={rows}
        onChange={(text, replacesAll) => state.type(index, text, replacesAll)}
      />
      <div class="row input-settings needs-script">
        <InputSettings input={input} controls={controls} onChange={change} />
        <span class="row input-buttons">
          {side === 'new' && input.text !== '' && (
            <CopyAndDownload input={input} hasPlaceholders={hasPlaceholders(work, input.text)} />
          )}
          {canLeave && (
            <button type="button" class="button quiet" onClick={remove}>
              Remove input
            </button>
          )}
        </span>
      </div>
    </div>
  );
}
