import type { Source } from '../core/source.ts';
import { isBlankOrComment, isWrapping, type Line, linesOf, type Range } from './lines.ts';
import { TEMPLATE_ACTION } from './template.ts';

// An island is a run of YAML or JSON inside a paste that also holds prose, prompts or fences.

export interface Island extends Range {
  /** It has a `kind` of its own, so a fault in it is a fault in a manifest. */
  hasKind: boolean;
  isJson?: boolean;
}

const FIELD = /^["']?[a-z][\w./-]*["']?\s*:(?:\s|$)/;
const KIND = /^["']?kind["']?\s*:/;
const TYPE_FIELD = /^["']?(?:apiVersion|kind)["']?\s*:/;
const LIST_ITEM = /^-(?:\s|$)/;
const OPENS_JSON = /^(?:\[\s*)?\{\s*(?:"|$)|^\[$/;
/** A tracker has run a command and its output together. */
const COMMAND_BEFORE_JSON = /^.*? (?:-o|--output)[ =]?json (?=\{ ?")/;
const MESSAGE_START =
  /^(?:[-*] |[["']|\{ ?")?(?:(?:error|err|fatal|panic|warning|failed|message|msg|level|ts|time)\b|[EWIF]\d{4} |\d{4}[-/]\d\d[-/]\d\d[T ]|The \S+ (?:"|is\b))/i;
const MESSAGE_WORDS =
  /: (?:(?:Invalid|Required|Unsupported|Duplicate) value|Forbidden|Too (?:long|many))\b| is (?:invalid|forbidden):/;

export function looksLikeYaml({ head }: Line): boolean {
  return FIELD.test(head) || OPENS_JSON.test(head);
}

export function opensManifest({ head }: Line): boolean {
  return TYPE_FIELD.test(head);
}

/** `error: …`, `message: …` and a line of a JSON log all begin as YAML does. */
export function looksLikeMessage({ head }: Line): boolean {
  return MESSAGE_START.test(head) || MESSAGE_WORDS.test(head);
}

export function isDiff(text: string): boolean {
  if (/^@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@|^diff --git /m.test(text)) return true;
  // Indented, a hunk may also be a patch that a manifest carries as data.
  if (/@@ -(?<=^[ \t>]{1,16}@@ -)\d+(?:,\d+)? \+\d/m.test(text)) return !/^(?:apiVersion|kind):/m.test(text);
  // Copied from a pull request's page, a diff has no headers: only the one-column margin.
  return (
    /^[ +-](?:apiVersion|kind|metadata):/m.test(text) &&
    /^(?:\+|-(?!--))/m.test(text) &&
    !/^(?:apiVersion|kind):/m.test(text)
  );
}

function jsonEnd(text: string, { start, end }: Range): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < end; at++) {
    const character = text[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"' || character === '\n') inString = false;
    } else if (character === '"') inString = true;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return end;
}

function continuesYaml(line: Line, indent: number, afterBlank: boolean): boolean {
  if (line.indent > indent || TEMPLATE_ACTION.test(line.head.slice(0, 20))) return true;
  if (line.indent < indent) return false;
  // After a blank line, a dash followed by plain words is a Markdown bullet.
  if (LIST_ITEM.test(line.head)) return !afterBlank || FIELD.test(line.head.slice(1).trimStart());
  return FIELD.test(line.head) || /^[\]}]/.test(line.head);
}

/** A stray line is a mistake inside the YAML, not prose after it, when the YAML goes on below. */
function resumesYaml(line: Line, indent: number): boolean {
  return (
    line.indent >= indent &&
    !TYPE_FIELD.test(line.head) &&
    (FIELD.test(line.head) || (line.indent > indent && LIST_ITEM.test(line.head)))
  );
}

function yamlIsland(text: string, range: Range): Island {
  const island = { start: range.start, end: range.start, hasKind: false };
  let indent: number | undefined;
  let afterBlank = false;
  let stray = false;
  for (const line of linesOf(text, range)) {
    if (isBlankOrComment(line)) {
      afterBlank = true;
      continue;
    }
    if (FIELD.test(line.head)) indent ??= line.indent;
    const depth = indent ?? line.indent;
    if (line.indent <= depth && (isWrapping(line) || line.head === '---')) break;
    if (island.hasKind && line.indent === depth && line.head.startsWith('error: ')) break;
    if (stray && !resumesYaml(line, depth) && (island.hasKind || !KIND.test(line.head))) break;
    stray = !continuesYaml(line, depth, afterBlank);
    afterBlank = false;
    if (stray) continue;
    island.end = Math.min(line.end + 1, range.end);
    island.hasKind ||= line.indent === depth && KIND.test(line.head);
  }
  return island;
}

function jsonIsland(text: string, range: Range): Island {
  const json = { start: range.start, end: jsonEnd(text, range) };
  return { ...json, isJson: true, hasKind: /"kind"\s*:/.test(text.slice(json.start, json.end)) };
}

function islandAt(text: string, line: Line, end: number): Island | undefined {
  if (OPENS_JSON.test(line.head)) return jsonIsland(text, { start: line.start + line.indent, end });
  const command = isWrapping(line) ? COMMAND_BEFORE_JSON.exec(line.head) : null;
  if (command) return jsonIsland(text, { start: line.start + line.indent + command[0].length, end });
  const opensTemplate = line.head.startsWith('{{') && TEMPLATE_ACTION.test(line.head);
  return FIELD.test(line.head) || opensTemplate ? yamlIsland(text, { start: line.start, end }) : undefined;
}

function nextIsland(text: string, { start, end }: Range): Island | undefined {
  // Objects that follow each other on one line must not each search for that line's end.
  const gap = /^ ?(?=\{")/.exec(text.slice(start, Math.min(start + 3, end)));
  if (gap) return jsonIsland(text, { start: start + gap[0].length, end });
  for (const line of linesOf(text, { start, end })) {
    const island = islandAt(text, line, end);
    if (island && island.end > start) return island;
  }
  return undefined;
}

export function* findIslands(text: string, { start, end }: Range): Generator<Island> {
  let island = nextIsland(text, { start, end });
  while (island) {
    yield island;
    island = nextIsland(text, { start: Math.max(island.end, island.start + 1), end });
  }
}

/** Blanks out the `>` marks of a quoted island, which keeps every offset. */
export function withoutQuoteMarks(source: Source, { start, end }: Range): string {
  const island = source.text.slice(start, end);
  return /^[ \t]{0,8}>/.test(source.text.slice(source.lineStart(start), end))
    ? island.replace(/^(?:[ \t]{0,8}>){1,8}/gm, (marks) => ' '.repeat(marks.length))
    : island;
}
