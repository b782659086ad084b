import { isObject, type Json, type JsonObject, jsonEqual, type Path, valueAt } from '../core/json.ts';
import { type Span, textOf } from '../core/source.ts';
import type { Edit, Fix } from '../core/types.ts';
import type { Document, Place } from '../core/workspace.ts';
import { editsFor } from './fix-intent.ts';
import { blockEntry, inlineValue, keyText, type Notation, notationOf } from './yaml/print.ts';

// Each function gives undefined where the text cannot be changed faithfully, such as behind an alias.
// Each also records what it meant, and `guardFixes` withholds a fix that would do anything else.

const LONGEST_PROPERTIES = 200;

/** A one-fix list, or an empty one if any of its edits could not be made. */
export function fixFrom(title: string, safe: boolean, ...parts: (Edit[] | undefined)[]): Fix[] {
  return parts.every((part) => part !== undefined) ? [{ title, safe, edits: parts.flat() }] : [];
}

export function replaceSpan({ source, start, end }: Span, text: string): Edit[] {
  return [{ file: source.name, start, end, text }];
}

function ownPlace(document: Document, path: Path): Place | undefined {
  const place = document.place(path);
  return place && !place.shared ? place : undefined;
}

/** What begins a new line at the same depth as `span`. A quoted paste keeps its `>` marks. */
function lineBreakBefore({ source, start }: Span): string {
  const lineEnd = source.text[source.text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
  return lineEnd + source.text.slice(source.lineStart(start), start).replace(/[^\t>]/g, ' ');
}

function startsItsLine({ source, start }: Span): boolean {
  const lineStart = source.lineStart(start);
  return start - lineStart < 1024 && /^[\s>]*$/.test(source.text.slice(lineStart, start));
}

/** A tag such as `!!int` would overrule the type of a new value. */
function removeTag({ key, value: { source, start } }: Place): Edit[] {
  const from = Math.max(key?.end ?? 0, source.lineStart(start), start - LONGEST_PROPERTIES);
  const tag = /(?<![^\s[{,])!\S* +(?=(?:&\S+ +)?$)/.exec(source.text.slice(from, start));
  return tag ? replaceSpan(source.span(from + tag.index, from + tag.index + tag[0].length), '') : [];
}

function ownKeys(document: Document, mapping: Path): Span[] {
  const value = valueAt(document.value, ...mapping);
  const keys = Object.keys(isObject(value) ? value : {}).flatMap(
    (key) => ownPlace(document, [...mapping, key])?.key ?? [],
  );
  return keys.sort((a, b) => a.start - b.start);
}

function isInFlow(document: Document, path: Path): boolean {
  return document.place(path.slice(0, -1))?.style === 'flow';
}

function replaceValue(
  document: Document,
  path: Path,
  place: Place,
  value: Json,
  notation: Notation,
): Edit[] | undefined {
  const { key, style } = place;
  const { source, start, end } = place.value;
  if (key && !isInFlow(document, path)) {
    const entry = blockEntry('', value, lineBreakBefore(key));
    const staysOnLine = style !== 'empty' && style !== 'block' && !entry.includes('\n');
    if (!staysOnLine) return replaceSpan(source.span(key.end, end), entry);
  }
  if (style !== 'empty') return [...removeTag(place), ...replaceSpan(place.value, inlineValue(value, notation))];
  return replaceSpan(source.span(key?.end ?? start, end), `${key ? ':' : ''} ${inlineValue(value, notation)}`);
}

// A new entry goes first: there it needs no comma after an older one, and cannot land in a block scalar.
function addEntry(
  document: Document,
  mapping: Path,
  place: Place,
  key: string,
  value: Json,
  notation: Notation,
): Edit[] | undefined {
  const { source, start } = place.value;
  const [first] = ownKeys(document, mapping);
  if (place.style === 'block') {
    // A comment above the first key stays with that key, so the new entry follows a one-line first entry.
    const firstValue = first && valueSpanOfKey(document, mapping, first);
    const anchor = first ?? place.value;
    const entry = blockEntry(keyText(key, notation), value, lineBreakBefore(anchor));
    if (firstValue && firstValue.end <= source.lineEnd(anchor.start)) {
      const lineEnd = source.lineEnd(anchor.start);
      return replaceSpan(source.span(lineEnd, lineEnd), lineBreakBefore(anchor) + entry);
    }
    return replaceSpan(source.span(start, start), entry + lineBreakBefore(place.value));
  }
  if (place.style !== 'flow' || source.text[start] !== '{') return undefined;
  const entry = `${keyText(key, notation)}: ${inlineValue(value, notation)}`;
  if (!first) return /^\{\s*\}$/.test(textOf(place.value)) ? replaceSpan(place.value, `{${entry}}`) : undefined;
  return replaceSpan(
    source.span(first.start, first.start),
    `${entry},${startsItsLine(first) ? lineBreakBefore(first) : ' '}`,
  );
}

function valueSpanOfKey(document: Document, mapping: Path, key: Span): Span | undefined {
  const value = valueAt(document.value, ...mapping);
  const places = Object.keys(isObject(value) ? value : {}).map((name) => document.place([...mapping, name]));
  return places.find((place) => place?.key?.start === key.start)?.value;
}

/** Changes only the entries that differ, so that the others keep their spelling and comments. */
function updateEntries(document: Document, path: Path, old: JsonObject, value: JsonObject): Edit[] | undefined {
  const kept = Object.keys(old).find((key) => Object.hasOwn(value, key));
  const keptKey = kept === undefined ? undefined : ownPlace(document, [...path, kept])?.key;
  if (!keptKey) return undefined;
  const lineBreak = lineBreakBefore(keptKey);
  const added = Object.entries(value).flatMap(([key, item]) =>
    Object.hasOwn(old, key) ? [] : blockEntry(keyText(key, 'yaml'), item, lineBreak) + lineBreak,
  );
  const parts = Object.keys(old).map((key) => {
    const item = valueAt(value, key);
    if (item === undefined) return removeEntry(document, [...path, key]);
    return jsonEqual(item, old[key]) ? [] : writeField(document, [...path, key], item);
  });
  if (added.length > 0) parts.push(replaceSpan(keptKey.source.span(keptKey.start, keptKey.start), added.join('')));
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function writeField(document: Document, path: Path, value: Json): Edit[] | undefined {
  const notation = notationOf(document);
  const existing = document.place(path);
  if (existing?.shared) return undefined;
  if (existing) {
    const old = valueAt(document.value, ...path);
    const isUpdate = existing.style === 'block' && isObject(old) && isObject(value);
    return (
      (isUpdate ? updateEntries(document, path, old, value) : undefined) ??
      replaceValue(document, path, existing, value, notation)
    );
  }
  const key = path.at(-1);
  if (typeof key !== 'string') return undefined;
  const mapping = path.slice(0, -1);
  const parent = valueAt(document.value, ...mapping);
  if (parent === undefined || parent === null) return writeField(document, mapping, { [key]: value });
  const place = ownPlace(document, mapping);
  return place && isObject(parent) ? addEntry(document, mapping, place, key, value, notation) : undefined;
}

function removeEntry(document: Document, path: Path): Edit[] | undefined {
  const place = ownPlace(document, path);
  if (!place?.key) return undefined;
  const { key, value } = place;
  const { source } = key;
  const mapping = path.slice(0, -1);
  if (Object.keys(valueAt(document.value, ...mapping) ?? {}).length === 1) return writeField(document, mapping, {});
  const inFlow = isInFlow(document, path);
  if (!inFlow && startsItsLine(key)) {
    const nextLine = source.text.indexOf('\n', value.end) + 1 || source.text.length;
    return replaceSpan(source.span(source.lineStart(key.start), nextLine), '');
  }
  const keys = ownKeys(document, mapping);
  const following = keys.find((other) => other.start > key.start);
  if (following) return replaceSpan(source.span(key.start, following.start), '');
  const preceding = keys.at(-2);
  const precedingValue = inFlow && preceding ? valueSpanOfKey(document, mapping, preceding) : undefined;
  return precedingValue && replaceSpan(source.span(precedingValue.end, value.end), '');
}

/** Sets a field, making the mappings above it if they are absent or null. Follows the file's notation and line ends. */
export function setField(document: Document, path: Path, value: Json): Edit[] | undefined {
  return editsFor(document, { type: 'set', path, value }, () => writeField(document, path, value));
}

export function renameKey(document: Document, path: Path, name: string): Edit[] | undefined {
  return editsFor(document, { type: 'rename', path, name }, () => {
    const key = ownPlace(document, path)?.key;
    return key && replaceSpan(key, keyText(name, notationOf(document)));
  });
}

/** Removes a mapping's entry. Removing the last one leaves `{}`, not null. */
export function removeField(document: Document, path: Path): Edit[] | undefined {
  return editsFor(document, { type: 'remove', path }, () => removeEntry(document, path));
}
