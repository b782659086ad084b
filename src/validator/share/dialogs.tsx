import { type ComponentChildren, type JSX, render } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { count } from '../../../checks/core/api.ts';
import { COMMENT_FORMATS, type Comment, type CommentFormat, formatComment } from '../../../checks/report/comment.ts';
import { copyText } from '../../site/clipboard.ts';
import { Icon } from '../../views/parts/index.ts';
import { LONGEST_SAFE_LINK } from './link.ts';
import type { Shared } from './prepare.ts';

function openSheet(title: string, content: ComponentChildren): void {
  const dialog = Object.assign(document.createElement('dialog'), { className: 'sheet not-content', ariaLabel: title });
  render(
    <div class="stack">
      <div class="sheet-head">
        {title}
        <button type="button" class="button quiet" aria-label="Close" onClick={() => dialog.close()}>
          <Icon name="close" />
        </button>
      </div>
      {content}
    </div>,
    dialog,
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>('.primary')?.focus();
}

/** One button for each form of the text, above the text that was last copied. */
function CopyBox({ choices, rows }: { choices: [label: string, text: string][]; rows: number }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const [status, setStatus] = useState('');
  const preview = useRef<HTMLTextAreaElement>(null);

  async function copy(index: number, label: string, text: string): Promise<void> {
    setChosen(index);
    const copied = await copyText(text);
    setStatus(
      copied
        ? `${label.replace('Copy', 'Copied')}.`
        : 'This browser gives no access to the clipboard. The text is selected: copy it from here.',
    );
    if (!copied) preview.current?.select();
  }

  return (
    <>
      <div class="row">
        {choices.map(([label, text], index) => (
          <button
            key={label}
            type="button"
            class={index === chosen ? 'button primary' : 'button'}
            onClick={() => copy(index, label, text)}
          >
            {label}
          </button>
        ))}
      </div>
      <textarea
        ref={preview}
        class="field"
        aria-label="Text to copy"
        readOnly
        rows={rows}
        value={choices[chosen]?.[1]}
      />
      <p role="status">{status}</p>
    </>
  );
}

function CommentBox({ comment }: { comment: Comment }): JSX.Element {
  const formats = Object.entries(COMMENT_FORMATS) as [CommentFormat, string][];
  return (
    <CopyBox rows={11} choices={formats.map(([format, name]) => [`Copy ${name}`, formatComment(comment, format)])} />
  );
}

function Privacy({ shared: { replacedSecrets, omittedSecrets } }: { shared: Shared }): JSX.Element {
  return (
    <p class="muted">
      <Icon name="lock" /> The link holds your inputs, and nothing is sent anywhere: whoever has the link can read them.{' '}
      {replacedSecrets > 0
        ? `${count(replacedSecrets, 'value')} of a Secret became numbered placeholders; equal values have the same number.`
        : 'A Secret’s values never enter it.'}
      {omittedSecrets > 0 &&
        ' Text that seems to hold a Secret but could not be read as a manifest was left out, so the result may differ.'}
    </p>
  );
}

function ShareSheet({ shared, asComment }: { shared: Shared; asComment: boolean }): JSX.Element {
  const { comment, shorterLink } = shared;
  const [shorter, setShorter] = useState(true);
  const link = shorter && shorterLink ? shorterLink : comment.link;
  const length = (text: string): string => `${text.length.toLocaleString('en')} characters`;
  return (
    <>
      {shorterLink && (
        <p>
          <label>
            <input type="checkbox" checked={shorter} onChange={() => setShorter(!shorter)} /> Use a shorter link (
            {length(shorterLink)}, not {length(comment.link)}). It leaves out other objects, descriptions and{' '}
            <code>managedFields</code> where the verdict stays the same.
          </label>
        </p>
      )}
      {link.length > LONGEST_SAFE_LINK && (
        <p class="notice" data-tone="caution">
          At {length(link)} this link is still too long for many trackers, which may cut it. Share less input, or attach
          the files.
        </p>
      )}
      {asComment ? <CommentBox comment={{ ...comment, link }} /> : <CopyBox rows={4} choices={[['Copy link', link]]} />}
      <Privacy shared={shared} />
    </>
  );
}

export function showComment(comment: Comment): void {
  openSheet('Copy as comment', <CommentBox comment={comment} />);
}

export function showShare(shared: Shared, asComment: boolean): void {
  openSheet(asComment ? 'Copy as comment' : 'Share this check', <ShareSheet shared={shared} asComment={asComment} />);
}
