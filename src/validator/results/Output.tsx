import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { applyFixes } from '../../../checks/core/api.ts';
import type { Verdict } from '../../../checks/index.ts';
import { Icon, siteUrl } from '../../views/parts/index.ts';
import { ShowPlace } from '../../views/parts/LineLink.tsx';
import { ChooserContext } from '../../views/parts/options.ts';
import { CommentOnVerdict } from '../../views/parts/VerdictCard.tsx';
import { inWorker, stopWorker } from '../checking/checker.ts';
import { NOT_LOADED } from '../checking/not-loaded.ts';
import type { Answers } from '../checking/use-report.ts';
import type { Tabs } from '../state/use-tabs.ts';
import type { WorkState } from '../state/use-work.ts';
import type { FixActions } from './FixOffer.tsx';
import { Proposal } from './Proposal.tsx';
import { Results } from './Results.tsx';
import { Status } from './Status.tsx';

interface Props extends Answers {
  state: WorkState;
  tabs: Tabs;
  slow: boolean;
  focus: string | undefined;
  /** The root-relative address that share links open. */
  sharePage: string;
  onUndo(): void;
}

export function Output(props: Props): JSX.Element {
  const { state, tabs, checked, offers, slow, focus, sharePage, onUndo } = props;
  const { work, report, failure } = checked;
  const output = useRef<HTMLDivElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const shownFile = state.work.inputs[tabs.activeOn('new')]?.name;

  /** The button that was pressed is about to go, and the keyboard's focus must stay in the validator. */
  const keepFocus = (): void => status.current?.focus({ preventScroll: true });

  async function share(asComment: boolean, verdict?: Verdict): Promise<void> {
    // The text may be ahead of the result that is shown.
    const { work: now, origin } = latest.current.state;
    const chosen = verdict && report && { verdict, index: report.verdicts.indexOf(verdict) };
    const shared = inWorker((tasks) => tasks.share(now, siteUrl(sharePage), chosen));
    // The sheet shows a failure, if it loads.
    shared.catch(() => undefined);
    const isPublic = origin === 'example' || origin === 'widget';
    await import('../share/ShareSheet.tsx').then(
      ({ showShare }) => showShare(shared, { asComment, isPublic }),
      () => latest.current.state.complain(`No link was made. ${NOT_LOADED}`),
    );
  }

  // Kept from one render to the next, so that typing never redraws a long result.
  const results = useMemo(() => {
    const actions: FixActions = {
      shownFile,
      preview: (fix) =>
        inWorker((tasks) => tasks.previewFix(work.inputs, fix)).catch((error: Error) => [
          { change: 'place', text: error.message },
        ]),
      apply(fix) {
        // A fix's offsets hold only for the text that was checked.
        if (latest.current.state.work !== work) return;
        const fixed = { ...work, inputs: applyFixes(work.inputs, [fix]) };
        latest.current.state.edit(fixed, 'the fix');
        latest.current.tabs.showChange(work, fixed);
        keepFocus();
      },
    };
    return (
      <CommentOnVerdict.Provider value={(verdict) => share(true, verdict)}>
        <ChooserContext.Provider
          value={{ options: work.options, choose: (change) => latest.current.state.choose(change) }}
        >
          <ShowPlace.Provider value={(place) => latest.current.tabs.showPlace(place)}>
            {report && <Results report={report} focus={focus} showFiles={work.inputs.length > 1} actions={actions} />}
          </ShowPlace.Provider>
        </ChooserContext.Provider>
      </CommentOnVerdict.Provider>
    );
  }, [checked, shownFile]);

  return (
    <div ref={output} class="validator-output stack" aria-busy={slow} data-current={state.work === work}>
      <div class="row output-head">
        <p ref={status} role="status" tabIndex={-1} class={report ? 'output-status' : 'muted'}>
          <Status checked={checked} slow={slow} output={output} />
        </p>
        <div class="row needs-script">
          {slow && (
            <button
              type="button"
              class="button"
              onClick={() => stopWorker('You stopped the check. It runs again when the input changes.')}
            >
              Stop
            </button>
          )}
          {state.cause && (
            <button
              type="button"
              class="button"
              onClick={() => {
                onUndo();
                keepFocus();
              }}
            >
              <Icon name="undo" /> Undo {state.cause}
            </button>
          )}
          {report && report.verdicts.length !== 1 && (
            <button type="button" class="button" onClick={() => share(true)}>
              <Icon name="comment" /> Copy as comment
            </button>
          )}
          {report && (
            <button type="button" class="button" onClick={() => share(false)}>
              <Icon name="link" /> Share link
            </button>
          )}
        </div>
      </div>
      {failure && (
        <p class="notice" data-tone="bad" role="alert">
          {failure}
        </p>
      )}
      {offers.proposal && offers.work === state.work && (
        <Proposal
          proposal={offers.proposal}
          onAccept={(inputs) => {
            state.edit({ ...work, inputs }, 'comparing');
            keepFocus();
          }}
        />
      )}
      {results}
    </div>
  );
}
