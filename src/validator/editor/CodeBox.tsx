import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Finding } from '../../../checks/index.ts';
import { isMostlyReplaced, type Reveal, withLineEndsOf } from './change.ts';
import type { Editor } from './codemirror.ts';
import { numbered, StaticCode } from './StaticCode.tsx';

interface Props {
  label: string;
  hint: string;
  text: string;
  identity: string;
  /** Undefined while the text is ahead of the last check. */
  findings: Finding[] | undefined;
  reveal: Reveal | undefined;
  rows: number;
  onChange(text: string, replacesAll: boolean): void;
}

const LONGEST_STATIC_TEXT = 20_000;

/** A plain text area over drawn code, until it is first used; then the editor takes its place, in the same box. */
export function CodeBox({ label, hint, text, identity, findings, reveal, rows, onChange }: Props): JSX.Element {
  const [editor, setEditor] = useState<Editor>();
  const [used, setUsed] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  const mount = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const caret = useRef<[number, number]>();
  const changed = useRef(onChange);
  changed.current = onChange;
  // Without the editor, the text area serves for any length.
  const isLong = !hasFailed && text.length > LONGEST_STATIC_TEXT;
  const wanted = used || isLong || reveal !== undefined;

  // Focus may have arrived before this script did.
  useEffect(() => setUsed(document.activeElement === area.current), []);

  useEffect(() => {
    if (!wanted) return;
    void import('./codemirror.ts').then(
      ({ createEditor }) => {
        if (mount.current)
          setEditor(createEditor(mount.current, { label, hint, onChange: (...change) => changed.current(...change) }));
      },
      () => setFailed(true),
    );
  }, [wanted]);

  useEffect(() => () => editor?.destroy(), [editor]);

  // Read while rendering, because this render removes the text area.
  if (editor && area.current && document.activeElement === area.current)
    caret.current = [area.current.selectionStart, area.current.selectionEnd];

  useLayoutEffect(() => {
    editor?.show(text, identity);
    if (caret.current) editor?.select(...caret.current);
    caret.current = undefined;
  }, [editor, text, identity]);

  useLayoutEffect(() => {
    if (findings) editor?.underline(findings);
  }, [editor, findings]);

  useLayoutEffect(() => {
    if (reveal) editor?.reveal(reveal);
  }, [editor, reveal]);

  const type = (typed: string): void => onChange(typed, isMostlyReplaced(text, typed));

  return (
    <div class="code-box" style={{ '--rows': rows }}>
      <div ref={mount} class="code-editor" />
      {!editor && (
        <div class="code-stand-in">
          <div aria-hidden="true">{!isLong && <StaticCode lines={numbered(text)} findings={findings ?? []} />}</div>
          <textarea
            ref={area}
            aria-label={label}
            placeholder={hint}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            value={isLong ? '' : text}
            readOnly={isLong}
            onFocus={() => setUsed(true)}
            onInput={({ currentTarget }) => type(withLineEndsOf(text, currentTarget.value))}
          />
        </div>
      )}
    </div>
  );
}
