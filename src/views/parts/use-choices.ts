import { useLayoutEffect, useState } from 'preact/hooks';
import { choicesKeyOf, fromStorage } from '../../work/saved-work.ts';

/** A widget's state, kept for as long as the tab. The widget's root needs `data-choices={widget}` to wake on a reload. */
export function useChoices<Choices>(widget: string, initial: Choices): [Choices, (choices: Choices) => void] {
  const [choices, setChoices] = useState(initial);
  // The first render has to match the built page.
  useLayoutEffect(
    () => setChoices(fromStorage(() => JSON.parse(sessionStorage.getItem(choicesKeyOf(widget)) ?? '')) ?? initial),
    [],
  );
  function choose(next: Choices): void {
    setChoices(next);
    fromStorage(() => sessionStorage.setItem(choicesKeyOf(widget), JSON.stringify(next)));
  }
  return [choices, choose];
}
