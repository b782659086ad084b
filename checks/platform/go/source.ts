import { memoisedWeakly } from '../../core/collections.ts';
import { type Span, textOf } from '../../core/source.ts';
import type { Passage } from '../../core/workspace.ts';
import { isGoFile, isPasted } from '../../input/file-kinds.ts';
import { linesOf } from '../../input/lines.ts';
import type { GoCode } from './tree.ts';

const FENCE = /^(?:```|~~~|\{(?:code|noformat)[:}])/;
/** How a line of Go may start. */
const GO_LINES = [
  /package [a-z]\w*$/,
  /import (?:\(|(?:\w+ )?")/,
  /func (?:\(|\w+[([])/,
  /type \w+ (?:struct|interface) \{/,
  /(?:if |for |switch )?\w+(?:, ?\w+){0,4} := (?![$])\S/,
  /(?:var|const) (?:\($|\w+ (?:[\w.*[\]]+$|= ))/,
  /(?:if|switch|for) [^{]*\.\w[^{]*\{$/,
  /(?:return |[\w.]+ = )[\w.&(!]*\.Status\./,
  /(?:!?[\w.]+\(\S*|\w[\w.]*)\.Status\.(?:Desired|History)\b/,
  /\/\/ ?\+(?:kubebuilder:|groupName=|listType=)/,
];
const GO_LINE = new RegExp(`^(?:${GO_LINES.map(({ source }) => source).join('|')})`);

/** The Go in a paste: from the first line that looks like Go, with the comments above it, to the next code fence. */
function pastedGo({ source, start, end, isDiff }: Passage): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  let commentsStart: number | undefined;
  let isInComment = false;
  for (const line of linesOf(source.text, { start, end })) {
    const head = isDiff ? line.head.replace(/^\+\s*/, '') : line.head;
    if (FENCE.test(head)) open = undefined;
    else if (open) open.end = line.end;
    else if (GO_LINE.test(head)) {
      open = source.span(commentsStart ?? line.start, line.end);
      spans.push(open);
    }
    const isComment: boolean = !open && (isInComment || /^\/[/*]/.test(head));
    isInComment = isComment && !head.startsWith('//') && !source.text.slice(line.start, line.end).includes('*/');
    if (isComment) commentsStart ??= line.start;
    else if (head !== '') commentsStart = undefined;
  }
  return spans;
}

/** Blanks out a diff's removed lines and margin, or the `>` of a quote, which keeps every offset. */
function codeOf(span: Span, isDiff: boolean): string {
  return textOf(span).replace(isDiff ? /^(?:[-@].*|\+)/gm : /^(?: ?>){1,8}/gm, (margin) => ' '.repeat(margin.length));
}

/** The Go in a file, a paste or a diff. */
export const goIn = memoisedWeakly((passage: Passage): GoCode[] => {
  const { source, start, end, isDiff } = passage;
  const isFile = isGoFile(source.name);
  const spans = isFile ? [source.span(start, end)] : isPasted(source) ? pastedGo(passage) : [];
  return spans.map((span) => ({ span, text: codeOf(span, isDiff) }));
});
