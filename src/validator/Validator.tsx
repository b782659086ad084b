import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Report } from '../../checks/index.ts';
import { Prose } from '../views/parts/index.ts';
import { takesShareLinks } from '../work/saved-work.ts';
import { BLANK, type Preset } from '../work/work.ts';
import type { Offers } from './checking/offers.ts';
import { useReport } from './checking/use-report.ts';
import { Inputs } from './inputs/Inputs.tsx';
import { useOpening } from './inputs/use-opening.ts';
import { Output } from './results/Output.tsx';
import { Omissions } from './share/Omissions.tsx';
import { useTabs } from './state/use-tabs.ts';
import { useWork, type WorkState } from './state/use-work.ts';

interface Props {
  presets: Preset[];
  /** The first preset's result, from the build. Without it the validator starts empty. */
  built?: { report: Report; offers: Offers };
  focus?: string;
  sharePage: string;
  draftKey: string;
  rows: number;
}

const ORIGINS = { example: 'Try', own: 'Try', link: 'From a shared link. Or try', widget: 'From your choices. Or try' };

function Presets({ presets, state }: { presets: Preset[]; state: WorkState }): JSX.Element {
  return (
    <div class="row validator-presets needs-script">
      <span class="eyebrow">{ORIGINS[state.origin]}</span>
      {presets.map((preset) => (
        <button
          key={preset.label}
          type="button"
          class="button"
          aria-pressed={state.origin === 'example' && state.work.inputs === preset.inputs}
          onClick={() => state.showExample(preset)}
        >
          <span>
            <Prose text={preset.label} />
          </span>
        </button>
      ))}
      {state.resume && (
        <button type="button" class="button" onClick={state.resume}>
          Back to your draft
        </button>
      )}
    </div>
  );
}

export default function Validator({ presets, built, focus, sharePage, draftKey, rows }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const first = (built && presets[0]) || BLANK;
  const state = useWork({
    first,
    examples: presets,
    pageKey: draftKey,
    takesLinks: () => takesShareLinks(root.current),
  });
  const { work, origin, problem } = state;
  const { slow, ...answers } = useReport(work, state.isTyping, {
    checked: { work: first, report: built?.report },
    offers: { controls: [], ...built?.offers, work: first },
  });
  const tabs = useTabs(work);
  const opening = useOpening(state, tabs);
  const isLinked = origin === 'link' || origin === 'widget';

  useEffect(() => {
    if (isLinked || problem) root.current?.scrollIntoView({ block: isLinked ? 'start' : 'nearest' });
  }, [isLinked && work.inputs, problem]);

  const undo = (): void => tabs.showChange(work, state.undo());

  function undoByKeys(event: KeyboardEvent): void {
    // On a keyboard without Latin letters, the shortcut goes by the key's place.
    const key = (/^[ -~]$/.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
    const isRedo = (key === 'y' && event.ctrlKey) || (key === 'z' && event.shiftKey);
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && (key === 'z' || isRedo);
    if (!isShortcut || (event.target as Element).matches('input.field')) return;
    event.preventDefault();
    if (isRedo) tabs.showChange(work, state.redo());
    else undo();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside it, and two buttons do what a drop does.
    <div
      ref={root}
      class="validator panel not-content"
      tabIndex={-1}
      onKeyDown={undoByKeys}
      onDrop={opening.drop}
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      data-draft={draftKey}
      data-settled={!state.isOpening && answers.offers.work === work && answers.checked.work === work}
    >
      <Presets presets={presets} state={state} />
      {problem && (
        <p class="notice" data-tone="bad" role="alert">
          <Prose text={problem} />
        </p>
      )}
      <Omissions work={work} />
      <div class="validator-panes" data-paired={work.inputs.some((input) => input.role)}>
        <Inputs state={state} tabs={tabs} rows={rows} opening={opening} {...answers} />
        <Output state={state} tabs={tabs} slow={slow} focus={focus} sharePage={sharePage} onUndo={undo} {...answers} />
      </div>
    </div>
  );
}
