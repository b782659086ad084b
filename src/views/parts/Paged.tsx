import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props<Item> {
  items: readonly Item[];
  /** Draws one item. */
  children?: (item: Item, index: number) => ComponentChildren;
  /** Draws all the shown items instead, for when they go inside a table or a list. */
  wrap?: (shown: Item[]) => ComponentChildren;
  size?: number;
}

/** Draws the first items and a button for more, so that thousands of them do not slow typing. */
export function Paged<Item>({ items, children, wrap, size = 20 }: Props<Item>): JSX.Element {
  const [limit, setLimit] = useState(size);
  const shown = items.slice(0, limit);
  const hidden = items.length - shown.length;
  return (
    <>
      {wrap ? wrap(shown) : shown.map((item, index) => children?.(item, index))}
      {hidden > 0 && (
        <div>
          <button type="button" class="button" onClick={() => setLimit(limit * 3)}>
            Show more ({hidden} left)
          </button>
        </div>
      )}
    </>
  );
}
