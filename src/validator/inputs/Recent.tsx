import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../checks/core/api.ts';
import { Paged } from '../../views/parts/index.ts';
import type { SavedDraft } from '../../work/draft-store.ts';
import { recentDrafts, removeDrafts } from '../../work/drafts.ts';
import { openSheet } from '../share/dialogs.tsx';

const TITLE_LENGTH = 70;

/** The first object's kind and name or, failing that, the first line. */
function titleOf({ work: { inputs } }: SavedDraft): string {
  const start =
    inputs
      .find(({ text }) => /\S/.test(text))
      ?.text.trimStart()
      .slice(0, 5000) ?? '';
  const [kind, name] = [/^kind: *(\S+)/m, /^(?: {2}|metadata: *\{)name: *([^\s,}]+)/m].map(
    (field) => field.exec(start)?.[1],
  );
  return (kind ? `${kind} ${name ?? ''}` : (start.split('\n')[0] ?? '')).slice(0, TITLE_LENGTH).trim();
}

function detailOf({ work, savedAt }: SavedDraft): string {
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${count(work.inputs.length, 'input')}${savedAt ? `, ${when}` : ''}`;
}

function Recent({ saved, onOpen }: { saved: SavedDraft[]; onOpen(draft: SavedDraft): void }): JSX.Element {
  const [drafts, setDrafts] = useState(saved);
  async function remove(unwanted: SavedDraft[]): Promise<void> {
    await removeDrafts(unwanted);
    setDrafts(await recentDrafts());
  }
  const list = (shown: SavedDraft[]): JSX.Element => (
    <ul class="recent">
      {shown.map((draft) => (
        <li key={draft.key}>
          <button type="button" class="button" onClick={() => onOpen(draft)}>
            <strong>{titleOf(draft)}</strong> <span class="muted">{detailOf(draft)}</span>
          </button>
          <button
            type="button"
            class="button quiet"
            aria-label={`Remove ${titleOf(draft)}`}
            onClick={() => remove([draft])}
          >
            Remove
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <p class="muted">
        {drafts.length === 0 && 'Nothing yet. '}What you paste, open or fix is kept in this browser until you remove it.
      </p>
      {drafts.length > 0 && <Paged items={drafts} size={8} wrap={list} />}
      {drafts.length > 1 && (
        <div>
          <button type="button" class="button" onClick={() => remove(drafts)}>
            Remove all {drafts.length}
          </button>
        </div>
      )}
    </>
  );
}

export async function showRecent(onOpen: (draft: SavedDraft) => void): Promise<void> {
  function open(draft: SavedDraft): void {
    sheet.close();
    onOpen(draft);
  }
  const sheet = openSheet('Recent work', <Recent saved={await recentDrafts()} onOpen={open} />);
}
