// Comment groups as go/parser forms them.
import { firstPassing } from '../../../core/collections.ts';
import type { Span } from '../../../core/source.ts';
import type { GoNode, GoTree } from '../../../platform/go/tree.ts';
import { type Generator, has } from '../generator/versions.ts';
import type { MarkerLine } from '../markers/marker.ts';

export interface CommentGroup {
  comments: GoNode[];
  start: number;
  firstLine: number;
  lastLine: number;
  /** It follows code on its line. */
  isTrailing: boolean;
}

export function lineOf({ source, start }: Span, offset = start): number {
  return source.position(offset).line;
}

function markerLineOf(comment: GoNode): MarkerLine | undefined {
  const lead = /^\/\/\s*(?=\+)/.exec(comment.text)?.[0];
  if (!lead) return undefined;
  const text = comment.text.slice(lead.length).trimEnd();
  const start = comment.start + lead.length;
  return { source: comment.source, start, end: start + text.length, text };
}

export function markerLinesIn(group: CommentGroup | undefined): MarkerLine[] {
  return group?.comments.flatMap((comment) => markerLineOf(comment) ?? []) ?? [];
}

/** The index of the last line that is a field, type or constant in a comment; -1 if there is none. */
export function lastCommentedOut({ comments }: CommentGroup): number {
  return comments.findLastIndex(({ text }) =>
    /^\/\/\s*(?:\w+ +)?[\w.*[\]]+ +`json:"|^\/\/\s*type [A-Z]\w* \S+(?: \{)?\s*$/.test(text),
  );
}

export class CommentGroups {
  readonly all: CommentGroup[] = [];

  constructor({ root, comments }: GoTree) {
    const { text } = root;
    let previousEnd = root.start;
    for (const comment of comments) {
      const gap = text.slice(previousEnd - root.start, comment.start - root.start);
      const [firstLine, lastLine] = [lineOf(comment), lineOf(comment, comment.end - 1)];
      const group = this.all.at(-1);
      previousEnd = comment.end;
      if (group && gap.trim() === '' && firstLine <= group.lastLine + (group.isTrailing ? 0 : 1)) {
        group.comments.push(comment);
        group.lastLine = lastLine;
      } else {
        const isTrailing = gap.slice(gap.lastIndexOf('\n') + 1).trim() !== '';
        this.all.push({ comments: [comment], start: comment.start, firstLine, lastLine, isTrailing });
      }
    }
  }

  between(start: number, end: number): CommentGroup[] {
    const indexAt = (offset: number): number => firstPassing(this.all, (group) => group.start >= offset);
    return this.all.slice(indexAt(start), indexAt(end));
  }
}

/** A doc comment as the description of a field or type. */
export function descriptionOf(doc: CommentGroup | undefined, generator: Generator): string {
  const prose =
    doc?.comments.filter((comment) => !markerLineOf(comment) && !/^\/\/[a-z0-9]+:[a-z0-9]/.test(comment.text)) ?? [];
  const written = prose.flatMap(({ text }) =>
    text.startsWith('//')
      ? text.replace(/^\/\/ ?/, '').trimEnd()
      : text
          .slice(2, -2)
          .split('\n')
          .map((line) => line.trim()),
  );
  const lines = written
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '')
    .split('\n');
  if (!has(generator, 'descriptionsKeepLines'))
    return lines
      .map((line) => line.trim() || '\n')
      .join(' ')
      .replace(/^\n$/, '');
  if (!has(generator, 'descriptionsAreCut')) return lines.join('\n');
  const kept: string[] = [];
  let isInCode = false;
  for (const line of lines) {
    if (/^(?:```|~~~)/.test(line)) isInCode = !isInCode;
    if (!isInCode && line.startsWith('---')) break;
    if (isInCode || !line.startsWith('TODO')) kept.push(line);
  }
  return kept.join('\n');
}
