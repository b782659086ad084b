import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Input } from '../../../checks/index.ts';
import type { Choices } from './options.ts';
import { siteUrl } from './site-url.ts';

/** Opens a widget's output, and nothing else, in the page's validator. On a page without one it goes to `/check/`. */
export function CheckThis({ inputs, options = {} }: { inputs: Input[]; options?: Choices }): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  async function open(): Promise<void> {
    const fragment = await (await import('../../work/link.ts')).toFragment({ inputs, options });
    if (!document.querySelector('.validator')) return location.assign(siteUrl('/check/') + fragment);
    // The history state tells the validator that this came from a widget, and not from a shared link.
    history.pushState('widget', '', fragment);
    dispatchEvent(new HashChangeEvent('hashchange'));
  }
  return (
    <>
      <button type="button" class="button primary needs-script" onClick={() => open().catch(() => setFailed(true))}>
        Check this
      </button>
      {hasFailed && (
        <span role="alert"> The checker could not be loaded. Check your connection, and reload the page.</span>
      )}
    </>
  );
}
