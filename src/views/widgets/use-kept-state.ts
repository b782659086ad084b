import { useEffect, useState } from 'preact/hooks';

/**
 * State that survives a reload of the tab, as the result that a widget sent to the validator does.
 * It is read after the first render, which has to match the page's HTML.
 */
export function useKeptState<State extends object>(name: string, initial: State): [State, (next: State) => void] {
  const key = `operator-conventions:widget:${name}`;
  const [state, setState] = useState(initial);
  useEffect(() => {
    try {
      setState({ ...initial, ...JSON.parse(sessionStorage.getItem(key) ?? '{}') });
    } catch {
      // Where storage is blocked, the widget starts afresh.
    }
  }, [key]);
  function keep(next: State): void {
    setState(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Likewise.
    }
  }
  return [state, keep];
}
