import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  summary: ComponentChildren;
  children: ComponentChildren;
  startsOpen?: boolean;
}

/** Draws its content only while it is open, so that a tree of thousands of fields costs no more than what shows. */
export function Fold({ summary, children, startsOpen = false }: Props): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details class="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
