import { defaultKeymap } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension, type Text, type Transaction } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { Finding } from '../../../checks/index.ts';
import { withoutBackticks } from '../../views/parts/prose-text.ts';
import { type Range, type Reveal, withLineEndsOf } from './change.ts';
import { colourLine } from './tokens.ts';

export interface Editor {
  /** `identity` tells inputs apart: the scroll position does not carry over from one to another. */
  show(text: string, identity: string): void;
  underline(findings: Finding[]): void;
  select(from: number, to: number): void;
  reveal(place: Reveal): void;
  destroy(): void;
}

interface EditorSetup {
  label: string;
  hint: string;
  onChange(text: string, replacesAll: boolean): void;
}

const MOST_UNDERLINES = 500;
const MARGINS = { yMargin: 48, xMargin: 48 };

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

function rangeOf(doc: Text, range: Range): { from: number; to: number } {
  const offset = (number: number, column: number): number => {
    const line = doc.line(Math.min(number, doc.lines));
    return Math.min(line.from + column - 1, line.to);
  };
  const from = offset(range.line, range.column);
  return { from, to: Math.max(from, offset(range.endLine, range.endColumn)) };
}

function toDiagnostic(doc: Text, finding: Finding): Diagnostic {
  const { severity, message, rule } = finding;
  return {
    ...rangeOf(doc, finding),
    severity: severity === 'note' ? 'info' : severity,
    markClass: `underline-${severity}`,
    message: withoutBackticks(message),
    source: rule,
  };
}

function keepsNothing({ changes, startState }: Pick<Transaction, 'changes' | 'startState'>): boolean {
  let replaced = 0;
  changes.iterChangedRanges((from, to) => {
    replaced += to - from;
  });
  return replaced === startState.doc.length;
}

export function createEditor(parent: HTMLElement, setup: EditorSetup): Editor {
  let shown = { text: '', identity: '' };
  /** The text of the paste that is under way, which still has its own line ends. */
  let pasted = '';
  const tint = new Compartment();
  const extensions: Extension = [
    lineNumbers(),
    tint.of([]),
    // Tab is left alone, so that the keyboard can always leave the editor. Undoing is the validator's job.
    keymap.of(defaultKeymap),
    placeholder(setup.hint),
    EditorView.decorations.of(colours),
    EditorView.contentAttributes.of({ 'aria-label': setup.label, tabindex: '0' }),
    EditorView.domEventHandlers({
      // A dropped file becomes an input of its own, not text in this one.
      drop: (event) => (event.dataTransfer?.files.length ?? 0) > 0,
      paste(event) {
        pasted = event.clipboardData?.getData('text/plain') ?? '';
      },
    }),
    EditorState.transactionExtender.of(({ docChanged }) => (docChanged ? { effects: tint.reconfigure([]) } : null)),
    // After a paste that ends in a long line, scrolling to the caret would leave the box looking empty.
    EditorState.transactionFilter.of((transaction) => {
      const isPaste = transaction.isUserEvent('input.paste');
      return isPaste && keepsNothing(transaction)
        ? { changes: transaction.changes, selection: transaction.selection, effects: EditorView.scrollIntoView(0) }
        : transaction;
    }),
    EditorView.updateListener.of((update) => {
      if (!update.docChanged) return;
      const isAllNew = keepsNothing(update);
      shown.text = withLineEndsOf(isAllNew ? pasted : shown.text, update.state.doc.toString());
      pasted = '';
      setup.onChange(shown.text, isAllNew && update.startState.doc.length > 0);
    }),
  ];
  const view = new EditorView({ parent, state: EditorState.create({ extensions }) });

  function select(from: number, to: number): void {
    const { length } = view.state.doc;
    const selection = { anchor: Math.min(from, length), head: Math.min(to, length) };
    view.dispatch({ selection, effects: EditorView.scrollIntoView(selection.anchor, MARGINS) });
    view.focus();
  }

  return {
    select,
    show(text, identity) {
      // Text that was pasted over an example gets another name, and the caret stays.
      if (text === shown.text) {
        shown.identity = identity;
        return;
      }
      const { scrollTop } = view.scrollDOM;
      view.setState(EditorState.create({ doc: text, extensions }));
      view.scrollDOM.scrollTop = identity === shown.identity ? scrollTop : 0;
      shown = { text, identity };
    },
    underline(findings) {
      const diagnostics = findings.slice(0, MOST_UNDERLINES).map((finding) => toDiagnostic(view.state.doc, finding));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    reveal(place) {
      // The editor's own scrolling knows nothing of the page's header, and would leave the line below it.
      parent.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { from, to } = rangeOf(view.state.doc, place);
      if (place.what === 'finding') return select(from, to);
      const marks = Decoration.set(from < to ? Decoration.mark({ class: 'code-changed' }).range(from, to) : []);
      view.dispatch({
        selection: { anchor: to },
        effects: [tint.reconfigure(EditorView.decorations.of(marks)), EditorView.scrollIntoView(from, MARGINS)],
      });
    },
    destroy: () => view.destroy(),
  };
}
