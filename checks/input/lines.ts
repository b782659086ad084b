export interface Range {
  start: number;
  end: number;
}

export interface Line extends Range {
  /** The width of its leading space and `>` marks. */
  indent: number;
  /** The rest, trimmed, and cut where more could not change what kind of line it is. */
  head: string;
}

/**
 * The inside of a class of letters and digits, in any script. `\p{L}` is more exact, but each use of it costs
 * every start of the command a third of a millisecond.
 */
export const ALPHANUMERIC = String.raw`A-Za-z\d\u00C0-\u1FFF\u3040-\uFDFF`;
export const LETTER_OR_DIGIT = new RegExp(`[${ALPHANUMERIC}]`);

const HEAD_LENGTH = 200;
const MARGIN = /(?:[ \t]{0,8}>(?=[\s>]|$)){0,8}[^\S\n]*/y;
const FENCE = /^(?:```|~~~|\{(?:code|noformat|quote)[:}]|<\/?(?:pre|code|details)>|EOF$)/;
const PROMPT =
  /^(?:(?:\([^)]*\) ?)?(?:\[[^\]]*\]|[\w.-]+@[\w.-]+(?:[: ]\S*)?|(?:ba|z)?sh-[\d.]+|~\S*|PS [^>]*)? ?[$#%>❯➜](?:\s|$)|(?:oc|kubectl|cat|helm|kustomize) \S)/;
const ROOT_COMMAND = /^# (?:oc|kubectl) \S/;

/** The lines of a range; each `end` is before the line break. */
export function* linesOf(text: string, { start, end }: Range): Generator<Line> {
  // One long line may hold many ranges, so the search for its end stops with the range.
  const upToEnd = text.slice(0, end);
  for (let from = start; from < end; ) {
    const lineBreak = upToEnd.indexOf('\n', from);
    const to = lineBreak < 0 ? end : lineBreak;
    MARGIN.lastIndex = from;
    MARGIN.test(text);
    const content = Math.min(MARGIN.lastIndex, to);
    yield {
      start: from,
      end: to,
      indent: content - from,
      head: text.slice(content, Math.min(to, content + HEAD_LENGTH)).trimEnd(),
    };
    from = to + 1;
  }
}

export function isBlankOrComment({ head }: Line): boolean {
  return head === '' || head.startsWith('#');
}

/** A code fence or a shell prompt: what surrounds pasted output and is no part of it. */
export function isWrapping({ head }: Line): boolean {
  return FENCE.test(head) || (!head.startsWith('#') && PROMPT.test(head));
}

export function hasWrapping(text: string, range: Range): boolean {
  for (const line of linesOf(text, range)) if (isWrapping(line)) return true;
  return false;
}

/** Whether a shell prompt stands in the range, and so before what comes after it. */
export function followsPrompt(text: string, range: Range): boolean {
  for (const { head } of linesOf(text, range))
    if (head.startsWith('#') ? ROOT_COMMAND.test(head) : PROMPT.test(head)) return true;
  return false;
}

/** A terminal session that a tracker collapsed onto one line looks like a lone prompt or fence, or with root's, a comment. */
export function mayBeCollapsedSession(text: string, range: Range): boolean {
  for (const line of linesOf(text, range)) if (isWrapping(line) || ROOT_COMMAND.test(line.head)) return true;
  return false;
}

/** The first line that says something, past comments, separators and wrapping. */
export function firstContentLine(text: string, range: Range): Line | undefined {
  for (const line of linesOf(text, range)) {
    if (!isBlankOrComment(line) && !isWrapping(line) && !/^(?:---|\.\.\.|%YAML .*)$/.test(line.head)) return line;
  }
  return undefined;
}

/** The documents of a YAML stream, split as kubectl splits them. */
export function* documentRanges(text: string, from: number): Generator<Range> {
  // With the dashes before the lookbehind, the engine can skip to them.
  const separator = /---(?<=(?:^|\n|^\uFEFF)---)[ \t]*(?:#[^\n]*)?\r?(?:\n|$)/g;
  let start = from;
  for (const match of text.matchAll(separator)) {
    if (match.index > start) yield { start, end: match.index };
    start = match.index + match[0].length;
  }
  if (start < text.length) yield { start, end: text.length };
}
