import { useEffect, useRef, useState } from 'preact/hooks';
import type { Report } from '../../../checks/index.ts';
import { isBlank, type Work } from '../../work/work.ts';
import { inWorker } from './checker.ts';
import type { Offers } from './offers.ts';

export const DEBOUNCE_MS = 150;
const SLOW_MS = 700;

/** A result, with the work that it is the result of. */
export interface Checked {
  work: Work;
  report?: Report;
  failure?: string;
}

export interface Answers {
  checked: Checked;
  offers: Offers & { work: Work };
}

/** An input that was only just added is empty, which is no fault yet. */
function withoutEmpty(work: Work): Work {
  return { ...work, inputs: work.inputs.filter((input) => input.text !== '') };
}

async function run(work: Work): Promise<Answers> {
  const without = (checked: Checked): Answers => ({ checked, offers: { controls: [], work } });
  if (isBlank({ ...work, inputs: work.inputs.filter((input) => !input.role) })) return without({ work });
  try {
    const { report, offers } = await inWorker((tasks) => tasks.check(withoutEmpty(work)));
    return { checked: { work, report }, offers: { ...offers, work } };
  } catch (error) {
    return without({ work, failure: (error as Error).message });
  }
}

/** Checks `work` in the worker, one check at a time: at once or, while the reader types, after each pause. */
export function useReport(work: Work, isTyping: boolean, initial: Answers): Answers & { slow: boolean } {
  const [{ checked, offers }, setAnswers] = useState(initial);
  const [slow, setSlow] = useState(false);
  const queue = useRef(Promise.resolve());

  useEffect(() => {
    if (work === checked.work) return;
    let current = true;
    const slowTimer = setTimeout(() => setSlow(true), SLOW_MS);
    async function answer(): Promise<void> {
      const answers = current && (await run(work));
      if (!current || !answers) return;
      clearTimeout(slowTimer);
      setSlow(false);
      setAnswers(answers);
    }
    setTimeout(
      () => {
        queue.current = queue.current.then(answer);
      },
      isTyping ? DEBOUNCE_MS : 0,
    );
    return () => {
      current = false;
      clearTimeout(slowTimer);
    };
  }, [work]);

  return { checked, offers, slow: slow && work !== checked.work };
}
