import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { code, list } from '../../../checks/core/api.ts';
import type { Fix } from '../../../checks/index.ts';
import { Paged, Prose, Scroller } from '../../views/parts/index.ts';
import type { DiffLine } from '../checking/fix-diff.ts';

export interface FixActions {
  /** The name of the input that the editor shows. */
  shownFile: string | undefined;
  preview(fix: Fix): Promise<DiffLine[]>;
  apply(fix: Fix): void;
}

function Diff({ lines }: { lines: DiffLine[] }): JSX.Element {
  return (
    <Scroller label="What the fix changes">
      <pre class="fix-diff">
        {lines.map(({ change, text }, index) => (
          <span key={index} class={`diff-${change}`}>{`${text}\n`}</span>
        ))}
      </pre>
    </Scroller>
  );
}

export function FixOffer({ fix, actions }: { fix: Fix; actions: FixActions }): JSX.Element {
  const [preview, setPreview] = useState<{ fix: Fix; lines: DiffLine[] }>();
  const lines = preview?.fix === fix ? preview.lines : undefined;
  const toggle = async (): Promise<void> => setPreview(lines ? undefined : { fix, lines: await actions.preview(fix) });
  const files = [...new Set(fix.edits.map(({ file }) => file))];
  return (
    <div class="stack needs-script">
      <div class="row">
        <button type="button" class="button fix" onClick={() => actions.apply(fix)}>
          <span>
            Fix: <Prose text={fix.title} />
          </span>
        </button>
        <button type="button" class="button quiet" aria-expanded={lines !== undefined} onClick={toggle}>
          Preview
        </button>
        {files.some((file) => file !== actions.shownFile) && (
          <span class="fix-caveat">
            <Prose text={`Edits ${list(files.map(code))}.`} />
          </span>
        )}
        {!fix.safe && <span class="muted fix-caveat">Review this fix: it may change what you meant.</span>}
      </div>
      {lines && <Paged items={lines} size={60} wrap={(shown) => <Diff lines={shown} />} />}
    </div>
  );
}
