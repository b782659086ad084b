import type { Input } from '../../../checks/index.ts';
import type { Draft } from '../../work/drafts.ts';
import { BLANK, keyOf, type Work, withAdded, withOpened } from '../../work/work.ts';

/** Only the reader's own work is kept as a draft. */
export type Origin = 'example' | 'widget' | 'link' | 'own';

export interface Shown {
  work: Work;
  origin: Origin;
  draft?: Draft;
  /** The inputs as they came from an example or a widget. Those still unchanged give way to the reader's own. */
  examples: Input[];
  /** The options that the reader set, as opposed to an example. */
  chosen: Work['options'];
  /** What led here, if that was more than typing. It completes "Undo …". */
  cause?: string;
  /** The draft did not exist before this step. */
  startsDraft?: boolean;
}

/** One history for all inputs and options, so that undoing works from any tab. */
export interface History {
  past: Shown[];
  now: Shown;
  future: Shown[];
}

const DEPTH = 100;

export function advance({ past, now }: History, next: Shown): History {
  return { past: [...past.slice(-DEPTH), now], now: next, future: [] };
}

export function back(history: History): History {
  const { past, now, future } = history;
  const earlier = past.at(-1);
  return earlier ? { past: past.slice(0, -1), now: earlier, future: [now, ...future] } : history;
}

export function forward(history: History): History {
  const [later, ...future] = history.future;
  return later ? { past: [...history.past, history.now], now: later, future } : history;
}

/** The reader's latest work before what is shown now. */
export function lastOwn({ past }: History): Shown | undefined {
  return past.findLast(({ draft }) => draft && !draft.isDiscarded);
}

/** The reader's inputs take the place of unchanged examples, of empty inputs of their role, and of `replaced`. */
export function withOwnInputs({ work, examples, chosen }: Shown, added: Input[], replaced?: Input): Work {
  const givesWay = (input: Input): boolean =>
    input === replaced ||
    examples.some((example) => keyOf(example) === keyOf(input) && example.text === input.text) ||
    (input.text === '' && input.role === added[0]?.role);
  const inputs = work.inputs.filter((input) => !givesWay(input));
  const kept = { ...work, inputs, options: examples.length > 0 ? chosen : work.options };
  const joined = replaced ? withAdded(kept, added) : withOpened(kept, added);
  return joined.inputs.every((input) => input.role) ? withAdded(joined, BLANK.inputs) : joined;
}
