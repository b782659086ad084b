import type { Remark } from '../../core/convention.ts';
import { type Span, textOf } from '../../core/source.ts';
import type { Passage } from '../../core/workspace.ts';
import { isDockerfile, isGoFile } from '../../input/file-kinds.ts';
import { linesOf } from '../../input/lines.ts';
import type { GoUse, Site } from '../analysis.ts';
import { inMarker } from '../rbac.ts';
import { functionsOf } from './functions.ts';
import { isName, type Token, tokensOf } from './tokens.ts';
import { findVersionUses } from './version-flow.ts';

interface GoReading {
  recognised: Remark;
  uses: GoUse[];
  markers: Site[];
}

const FENCE = /^(?:```|~~~|\{(?:code|noformat)[:}])/;
const GO_LINE = [
  /^package [a-z]\w*$/,
  /^import (?:\(|(?:\w+ )?")/,
  /^func (?:\(|\w+[([])/,
  /^type \w+ (?:struct|interface) \{/,
  /^(?:if |for |switch )?\w+(?:, ?\w+){0,4} := (?![$])\S/,
  /^(?:var|const) (?:\($|\w+ (?:[\w.*[\]]+$|= ))/,
  /^(?:if|switch|for) [^{]*\.\w[^{]*\{$/,
  /^(?:return |[\w.]+ = )[\w.&(!]*\.Status\./,
  /^(?:!?[\w.]+\(\S*|\w[\w.]*)\.Status\.(?:Desired|History)\b/,
  /^\/\/ ?\+kubebuilder:/,
];

/** The Go in a paste: from the first line that looks like Go to the next code fence. */
function pastedGo({ source, start, end, isDiff }: Passage): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const line of linesOf(source.text, { start, end })) {
    const head = isDiff ? line.head.replace(/^\+\s*/, '') : line.head;
    if (FENCE.test(head)) open = undefined;
    else if (open) open.end = line.end;
    else if (GO_LINE.some((pattern) => pattern.test(head))) {
      open = source.span(line.start, line.end);
      spans.push(open);
    }
  }
  return spans;
}

/** Blanks out a diff's removed lines and margin, or the `>` of a quote, which keeps every offset. */
function codeOf(span: Span, isDiff: boolean): string {
  return textOf(span).replace(isDiff ? /^(?:[-@].*|\+)/gm : /^(?: ?>){1,8}/gm, (margin) => ' '.repeat(margin.length));
}

function namesClusterVersion(token: Token): boolean {
  if (token.type === 'string') return /^clusterversions?$/i.test(token.text);
  return isName(token, 'cv') || (token.type === 'name' && /clusterversion/i.test(token.text));
}

function readSpan(span: Span, isDiff: boolean): GoReading {
  const { source } = span;
  const text = codeOf(span, isDiff);
  const recognised = { at: span, text: 'Go source' };
  if (!/clusterversion|\bcv\.Status/i.test(text)) return { recognised, uses: [], markers: [] };
  const tokens = [...tokensOf(text, span.start)];
  const comments = tokens.filter(({ type }) => type === 'comment');
  const uses = tokens.some(namesClusterVersion) ? findVersionUses(functionsOf(tokens)) : [];
  return {
    recognised,
    markers: comments.flatMap(({ start, end }) => inMarker(source.span(start, end))),
    uses: uses.map(({ read, field, comparison }) => ({
      field,
      read: source.span(read.start, read.end),
      comparison: comparison && source.span(comparison.start, comparison.end),
    })),
  };
}

export function readGo(passage: Passage): GoReading[] {
  const { source, start, end, isDiff } = passage;
  if (isGoFile(source.name)) return [readSpan(source.span(start, end), false)];
  return source.discovered || isDockerfile(source.name) ? [] : pastedGo(passage).map((span) => readSpan(span, isDiff));
}
