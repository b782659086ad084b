import { irrelevant } from '../core/coverage.ts';
import { isObject } from '../core/json.ts';
import { splitDiff } from './diff/index.ts';
import { isCatalog, isYamlFile } from './file-kinds.ts';
import { findIslands, isDiff, looksLikeMessage, looksLikeYaml, opensManifest, withoutQuoteMarks } from './islands.ts';
import { firstContentLine, followsPrompt, hasWrapping, type Range } from './lines.ts';
import type { ReadDocument } from './read-document.ts';
import type { SourceReader } from './source-reader.ts';
import { TEMPLATE_ACTION } from './template.ts';

/** `stderr: it could not: be done` is a message of some program that we do not know. */
const SENTENCE = /^\S+: (?:[^\s#]+ ){3}/;

/** "Here is my CRD:" and `$ oc get ns x -o yaml: …` parse as keys, but no manifest has such a key. */
function hasProseKeys(read: ReadDocument): boolean {
  const value = read.document?.value;
  return isObject(value) && Object.keys(value).some((key) => /\s|^[A-Z]|^error$/.test(key));
}

/** Text beside a manifest is a mistake in it, not prose, when nothing marks the whole as a paste. */
function suspectLeftover(reader: SourceReader, leftover: Range, whole: ReadDocument, followsManifest: boolean): void {
  const { source } = reader;
  const line = firstContentLine(source.text, leftover);
  if (!line || looksLikeMessage(line) || whole.fault?.type !== 'syntax') return;
  const touchesManifest = followsManifest && line.start === leftover.start;
  if (!(isYamlFile(source.name) || touchesManifest)) return;
  const within = source.span(leftover.start, leftover.end);
  reader.reading.suspectedFaults.push({ ...whole.fault, within, at: source.firstLineFrom(line.start) });
}

/** Returns false if the range holds no manifest and nothing that was meant as one. */
function readIslands(reader: SourceReader, range: Range, whole: ReadDocument): boolean {
  const { text } = reader.source;
  const first = firstContentLine(text, range);
  // A message may quote an object as JSON, cut short or wrapped.
  const quotesJson = first !== undefined && looksLikeMessage(first);
  const leftovers: Range[] = [];
  let passageStart = range.start;
  let from = range.start;
  for (const island of findIslands(text, range)) {
    const isWhole = island.start === range.start && island.end === range.end;
    if (!isWhole) reader.budget.spendBlock();
    const unquoted = withoutQuoteMarks(reader.source, island);
    const read = isWhole && unquoted === text.slice(range.start, range.end) ? whole : reader.read(island, unquoted);
    const isManifest = read.fault ? island.hasKind && !(quotesJson && island.isJson) : read.manifests.length > 0;
    reader.addPassage({ start: from, end: island.start });
    if (isManifest) {
      leftovers.push({ start: passageStart, end: island.start });
      passageStart = island.end;
      reader.keep(read);
    } else reader.addPassage(island, { document: read.document });
    from = island.end;
  }
  reader.addPassage({ start: from, end: range.end });
  if (leftovers.length === 0) return false;
  leftovers.push({ start: passageStart, end: range.end });
  if (reader.reading.faults.at(-1)?.at.start !== whole.fault?.at.start && !hasWrapping(text, range)) {
    for (const [index, leftover] of leftovers.entries()) suspectLeftover(reader, leftover, whole, index > 0);
  }
  return true;
}

function suspectWhole(reader: SourceReader, range: Range, whole: ReadDocument): void {
  const { source } = reader;
  const first = firstContentLine(source.text, range);
  if (!whole.fault || !first || looksLikeMessage(first)) return;
  // What a command printed, such as `grep`, need not be a whole document.
  if (followsPrompt(source.text, { start: range.start, end: first.start })) return;
  const isTemplate =
    whole.fault.type === 'template' &&
    TEMPLATE_ACTION.test(source.text.slice(whole.fault.at.start, whole.fault.at.end));
  const isMeantAsYaml = isYamlFile(source.name)
    ? looksLikeYaml(first) || /^[-[{"']|^\S+:/.test(first.head)
    : looksLikeYaml(first) && !SENTENCE.test(first.head);
  // Such as a `List` that was cut before its `kind`. What a convention recognises in it does not make it output.
  if (isYamlFile(source.name) && opensManifest(first)) reader.reading.faults.push(whole.fault);
  else if (isTemplate || isMeantAsYaml) reader.reading.suspectedFaults.push(whole.fault);
}

function readDiff(reader: SourceReader, { start, end }: Range): void {
  const diff = reader.source.span(start, end);
  const { sides, headers, rest } = reader.source.role ? { sides: [], headers: [], rest: [diff] } : splitDiff(diff);
  reader.reading.sides.push(...sides);
  const isRest = new Set(rest);
  // In order, so that a header ends the passage before it.
  for (const part of [...headers, ...rest].sort((a, b) => a.start - b.start)) {
    if (isRest.has(part)) reader.addPassage(part, { isDiff: true });
    else reader.claim({ ...irrelevant(part, 'diff-header'), what: part === headers[0] ? 'a diff' : undefined });
  }
}

/** Reads one document's worth of a file that the user named or text that they pasted. */
export function readGiven(reader: SourceReader, range: Range): void {
  const text = reader.source.text.slice(range.start, range.end);
  const nodesBefore = reader.budget.nodes;
  const whole = reader.read(range);
  const isClean = whole.document && (!hasProseKeys(whole) || isCatalog(text));
  if (isClean && whole.manifests.length > 0) reader.keep(whole);
  else if (isClean && isObject(whole.document.value)) reader.addPassage(range, { document: whole.document });
  else if (isDiff(text)) readDiff(reader, range);
  else {
    // The islands are parsed again, and must not count twice.
    if (whole.document) reader.budget.nodes = nodesBefore;
    if (!readIslands(reader, range, whole)) suspectWhole(reader, range, whole);
  }
}
