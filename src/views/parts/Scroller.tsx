import type { ComponentChildren, JSX } from 'preact';

/** Lets something wide scroll sideways by itself, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: only a focusable box scrolls by keyboard in every browser.
    <figure class="scroller" tabIndex={0} aria-label={label}>
      {children}
    </figure>
  );
}
