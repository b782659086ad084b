import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { Finding } from '../../../checks/index.ts';
import { colourLine } from './tokens.ts';

export interface Editor {
  /** `identity` tells inputs apart: typing history does not carry over from one to another. */
  show(text: string, identity: string): void;
  underline(findings: Finding[]): void;
  select(from: number, to: number): void;
  reveal(finding: Finding): void;
}

export interface EditorSetup {
  label: string;
  hint: string;
  onChange(text: string): void;
}

const MOST_UNDERLINES = 500;

function colours({ state: { doc }, viewport }: EditorView): DecorationSet {
  const marks = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const line = doc.line(number);
    for (const { from, to, className } of colourLine(line.text)) {
      marks.push(Decoration.mark({ class: className }).range(line.from + from, line.from + to));
    }
  }
  return Decoration.set(marks);
}

function rangeOf(doc: Text, finding: Finding): { from: number; to: number } {
  const offset = (number: number, column: number): number => {
    const line = doc.line(Math.min(number, doc.lines));
    return Math.min(line.from + column - 1, line.to);
  };
  const from = offset(finding.line, finding.column);
  return { from, to: Math.max(from, offset(finding.endLine, finding.endColumn)) };
}

function toDiagnostic(doc: Text, finding: Finding): Diagnostic {
  const { severity, message, rule } = finding;
  return {
    ...rangeOf(doc, finding),
    severity: severity === 'note' ? 'info' : severity,
    markClass: `underline-${severity}`,
    message: message.replaceAll('`', ''),
    source: rule,
  };
}

export function createEditor(parent: HTMLElement, setup: EditorSetup): Editor {
  let shown = { text: '', identity: '' };
  const extensions: Extension = [
    lineNumbers(),
    history(),
    // Tab is left alone, so that the keyboard can always leave the editor.
    keymap.of([...defaultKeymap, ...historyKeymap]),
    placeholder(setup.hint),
    EditorView.decorations.of(colours),
    EditorView.contentAttributes.of({ 'aria-label': setup.label, tabindex: '0' }),
    // A dropped file becomes an input of its own, not text in this one.
    EditorView.domEventHandlers({ drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0 }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      shown.text = state.doc.toString();
      setup.onChange(shown.text);
    }),
  ];
  const view = new EditorView({ parent, state: EditorState.create({ extensions }) });

  function select(from: number, to: number): void {
    const { length } = view.state.doc;
    const selection = { anchor: Math.min(from, length), head: Math.min(to, length) };
    view.dispatch({ selection, effects: EditorView.scrollIntoView(selection.anchor, { yMargin: 48, xMargin: 48 }) });
    view.focus();
  }

  return {
    select,
    show(text, identity) {
      if (text === shown.text && identity === shown.identity) return;
      const { scrollTop } = view.scrollDOM;
      view.setState(EditorState.create({ doc: text, extensions }));
      view.scrollDOM.scrollTop = identity === shown.identity ? scrollTop : 0;
      shown = { text, identity };
    },
    underline(findings) {
      const diagnostics = findings.slice(0, MOST_UNDERLINES).map((finding) => toDiagnostic(view.state.doc, finding));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    reveal(finding) {
      const { from, to } = rangeOf(view.state.doc, finding);
      select(from, to);
    },
  };
}
