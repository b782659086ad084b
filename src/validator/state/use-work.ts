import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Input } from '../../../checks/index.ts';
import { PLACEHOLDER } from '../../../checks/report/share/placeholders.ts';
import type { SavedDraft } from '../../work/draft-store.ts';
import { Draft, draftToRestore, setLatest } from '../../work/drafts.ts';
import { hasDraft, isShareFragment } from '../../work/saved-work.ts';
import { BLANK, keyOf, pasted, type Work, withInput } from '../../work/work.ts';
import { inWorker } from '../checking/checker.ts';
import { advance, back, forward, type History, lastOwn, type Origin, type Shown, withOwnInputs } from './history.ts';

/** Keystrokes closer together than this are undone as one. */
const TYPING_PAUSE_MS = 800;
const NO_ROOM =
  'This browser cannot keep this input as a draft, so a reload will lose it. Removing some recent work may make room.';
const STILL_KEPT = 'Another tab may have this draft open, so it stays under Recent work. You can remove it there.';

export interface WorkState extends Shown {
  /** Something to tell the reader about a link or a draft. */
  problem: string | undefined;
  /** A draft or a link is about to take the place of what is shown. */
  isOpening: boolean;
  /** The last change was a keystroke, so more may follow at once. */
  isTyping: boolean;
  /** Returns to the reader's own work, while something else is shown. */
  resume: (() => void) | undefined;
  showExample(work: Work): void;
  openDraft(saved: SavedDraft): void;
  /** With a `cause`, a button offers to take the change back. */
  edit(work: Work, cause?: string): void;
  type(index: number, text: string, replacesAll: boolean): void;
  choose(change: Work['options']): void;
  addFiles(inputs: Input[]): Work;
  clear(): void;
  /** Both return the work that they lead to. */
  undo(): Work;
  redo(): Work;
  complain(problem: string): void;
}

interface Setup {
  first: Work;
  examples: Work[];
  pageKey: string;
  takesLinks(): boolean;
}

function notOwn(work: Work, origin: Exclude<Origin, 'own'>): Shown {
  if (origin !== 'link') return { work, origin, examples: work.inputs, chosen: {} };
  // A link's `omitted` does not mention placeholders, so they are found in its text.
  const hasPlaceholders = work.inputs.some(({ text }) => PLACEHOLDER.test(text));
  return { work: hasPlaceholders ? { omitted: {}, ...work } : work, origin, examples: [], chosen: {} };
}

function leaveShareLink(): void {
  if (isShareFragment(location.hash)) history.replaceState(null, '', location.pathname + location.search);
}

export function useWork({ first, examples, pageKey, takesLinks }: Setup): WorkState {
  const steps = useRef<History>({ past: [], now: notOwn(first, 'example'), future: [] });
  const [shown, setShown] = useState(steps.current.now);
  const [problem, setProblem] = useState<string>();
  const [isOpening, setOpening] = useState(false);
  const lastTyped = useRef({ at: 0, index: 0 });
  const now = (): Shown => steps.current.now;

  function show(next: History): Work {
    steps.current = next;
    lastTyped.current.at = 0;
    setShown(next.now);
    setProblem(undefined);
    return next.now.work;
  }

  function keep(step: Shown | undefined): void {
    step?.draft?.keep(step.work, () => setProblem(NO_ROOM));
  }

  function move(next: History): Work {
    if (next.now.origin !== 'link' && next.now.origin !== 'widget') leaveShareLink();
    keep(next.now);
    return show(next);
  }

  const go = (next: Shown): Work => move(advance(steps.current, next));

  /** A change to anything but the reader's own draft starts a new one, as does `isNewWork`. No draft is written over. */
  function changed(work: Work, cause?: string, isNewWork = false): Shown {
    const draft = isNewWork ? undefined : now().draft;
    return { ...now(), work, origin: 'own', cause, draft: draft ?? new Draft(pageKey), startsDraft: !draft };
  }

  function restored(saved: SavedDraft): Shown {
    const { work } = saved;
    const isExample = (input: Input): boolean =>
      examples.some(({ inputs }) => inputs.some(({ text }) => text === input.text));
    return {
      work,
      origin: 'own',
      draft: new Draft(pageKey, saved),
      examples: work.inputs.filter(isExample),
      chosen: {},
    };
  }

  function type(index: number, text: string, replacesAll: boolean): void {
    const { work, startsDraft } = now();
    const input = work.inputs[index];
    const isExample = now().examples.some((example) => input && keyOf(example) === keyOf(input));
    // Emptying the box clears the draft. Replacing all of it starts new work, so what a link left out no longer applies.
    const isNewWork = replacesAll && text !== '';
    const typed = withInput(isNewWork && work.inputs.length === 1 ? { ...work, omitted: undefined } : work, index, {
      text,
    });
    const goesOn =
      !replacesAll && lastTyped.current.index === index && Date.now() - lastTyped.current.at < TYPING_PAUSE_MS;
    if (input && isExample && (replacesAll || input.text === '')) {
      // Whether pasted text is a live object follows from its content, not from the example that it replaces.
      const own = withOwnInputs(now(), [pasted(text, input.role && 'previous')], input);
      go({ ...changed(own, undefined, isNewWork), examples: [] });
    } else if (goesOn) move({ ...steps.current, now: { ...changed(typed), startsDraft } });
    else go(changed(typed, undefined, isNewWork));
    lastTyped.current = { at: Date.now(), index };
  }

  function choose(change: Work['options']): void {
    const { work, chosen } = now();
    // Trying an option on an example is not yet work of one's own.
    const next = { ...work, options: { ...work.options, ...change } };
    go({ ...now(), work: next, chosen: { ...chosen, ...change }, cause: undefined, startsDraft: false });
  }

  function undo(): Work {
    if (steps.current.past.length === 0) return now().work;
    if (now().startsDraft) {
      now().draft?.discard();
      keep(lastOwn(steps.current));
    }
    return move(back(steps.current));
  }

  useLayoutEffect(() => {
    async function openLink(): Promise<void> {
      const { hash } = location;
      if (!isShareFragment(hash) || !takesLinks()) return;
      const origin = history.state === 'widget' ? 'widget' : 'link';
      const opened = await inWorker((tasks) => tasks.openLink(hash)).catch((error: Error) => ({
        work: undefined,
        problem: error.message,
      }));
      if (opened.work) go(notOwn(opened.work, origin));
      else setProblem(opened.problem);
    }
    async function restoreDraft(): Promise<void> {
      const saved = hasDraft(pageKey) && (await draftToRestore(pageKey).catch(() => undefined));
      if (!saved) return;
      const { past } = steps.current;
      // What the reader has done meanwhile stays, and the draft comes before it.
      if (past.length === 0) show({ past, now: restored(saved), future: [] });
      else show({ ...steps.current, past: [restored(saved), ...past.slice(1)] });
      if (past.length > 0) keep(now());
    }
    setOpening(true);
    void restoreDraft()
      .then(openLink)
      .finally(() => setOpening(false));
    addEventListener('hashchange', openLink);
    return () => removeEventListener('hashchange', openLink);
  }, []);

  const own = shown.origin === 'own' ? undefined : lastOwn(steps.current);
  return {
    ...shown,
    problem,
    isOpening,
    isTyping: lastTyped.current.at > 0,
    resume: own && (() => void go({ ...own, cause: undefined, startsDraft: false })),
    showExample: (work) => go(notOwn(work, 'example')),
    openDraft: (saved) => go(restored(saved)),
    edit: (work, cause) => go(changed(work, cause)),
    type,
    choose,
    addFiles: (inputs) => go({ ...changed(withOwnInputs(now(), inputs), 'opening files'), examples: [] }),
    clear() {
      const isStillKept = now().draft?.isOpenElsewhere;
      now().draft?.discard();
      setLatest(pageKey, '');
      go({ ...notOwn(BLANK, 'example'), cause: 'clearing' });
      if (isStillKept) setProblem(STILL_KEPT);
    },
    undo,
    redo: () => move(forward(steps.current)),
    complain: setProblem,
  };
}
