import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Finding } from '../../../checks/index.ts';
import type { Editor } from './codemirror.ts';
import { StaticCode } from './StaticCode.tsx';

interface Props {
  text: string;
  identity: string;
  /** Undefined while the text is ahead of the last check. */
  findings: Finding[] | undefined;
  /** A finding to scroll to and select. A new object asks again. */
  reveal: { finding: Finding } | undefined;
  rows: number;
  onChange(text: string): void;
}

const LABEL = 'Input to check';
const HINT =
  'Paste a manifest, command output, an error message or a whole bug comment. Or drop files or a folder here.';
const LONGEST_STATIC_TEXT = 20_000;

/** A plain text area over drawn code, until it is first used; then the editor takes its place, in the same box. */
export function CodeBox({ text, identity, findings, reveal, rows, onChange }: Props): JSX.Element {
  const [editor, setEditor] = useState<Editor>();
  const [used, setUsed] = useState(false);
  const mount = useRef<HTMLDivElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const caret = useRef<[number, number]>();
  const changed = useRef(onChange);
  changed.current = onChange;
  const isLong = text.length > LONGEST_STATIC_TEXT;
  const wanted = used || isLong || reveal !== undefined;

  // Focus may have arrived before this script did.
  useEffect(() => setUsed(document.activeElement === area.current), []);

  useEffect(() => {
    if (!wanted) return;
    void import('./codemirror.ts').then(({ createEditor }) => {
      if (mount.current)
        setEditor(
          createEditor(mount.current, { label: LABEL, hint: HINT, onChange: (typed) => changed.current(typed) }),
        );
    });
  }, [wanted]);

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
    if (reveal) editor?.reveal(reveal.finding);
  }, [editor, reveal]);

  return (
    <div class="code-box" style={{ '--rows': rows }}>
      <div ref={mount} class="code-editor" />
      {!editor && (
        <div class="code-stand-in">
          <div aria-hidden="true">{!isLong && <StaticCode text={text} findings={findings ?? []} />}</div>
          <textarea
            ref={area}
            aria-label={LABEL}
            placeholder={HINT}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            value={isLong ? '' : text}
            readOnly={isLong}
            onFocus={() => setUsed(true)}
            onInput={({ currentTarget }) => onChange(currentTarget.value)}
          />
        </div>
      )}
    </div>
  );
}
