import type { Json } from '../../../core/json.ts';
import type { Span } from '../../../core/source.ts';
import { LIMITS } from '../../../input/limits.ts';
import { type Generator, has, isAtLeast } from '../generator/versions.ts';
import { type Definition, definitionOf, type Parameter, type Target, writtenName } from './definitions.ts';
import { ArgumentError, type ArgumentFault, Scanner } from './scanner.ts';
import { readValue } from './values.ts';

/** A `//` comment that starts with `+`, from that sign to its last visible character. */
export interface MarkerLine extends Span {
  text: string;
}

export interface Argument {
  value: Json;
  at: Span;
}

export interface Marker {
  at: MarkerLine;
  definition: Definition;
  /** A lone value has the empty name. */
  arguments: Map<string, Argument>;
}

export interface UnreadableMarker {
  at: MarkerLine;
  definition: Definition;
  fault: ArgumentFault;
}

function readArguments(
  line: MarkerLine,
  scanner: Scanner,
  parameters: Record<string, Parameter>,
  { version }: Generator,
): Marker['arguments'] {
  const found: Marker['arguments'] = new Map();
  const read = (name: string): void => {
    const parameter = Object.hasOwn(parameters, name) ? parameters[name] : undefined;
    if (!parameter) throw new ArgumentError({ code: 'unknown-argument', found: name });
    const { type, since } = parameter;
    if (since && !isAtLeast(version, since)) throw new ArgumentError({ code: 'newer-argument', found: name, since });
    const start = scanner.offset;
    const value = readValue(scanner, type);
    found.set(name, { value, at: line.source.span(line.start + start, line.start + scanner.offset) });
  };
  if (scanner.offset < line.text.length && '' in parameters) read('');
  else if (scanner.offset < line.text.length && Object.keys(parameters).length > 0) {
    do {
      if (found.size > 0) scanner.expect(',');
      const name = scanner.scan();
      if (name.type !== 'name')
        throw new ArgumentError({ code: 'expected', wanted: "an argument's name", found: name.text });
      scanner.expect('=');
      read(name.text);
    } while (scanner.offset < line.text.length);
  }
  if (scanner.peek()) throw new ArgumentError({ code: 'extra-text', found: line.text.slice(scanner.offset) });
  const missing = Object.keys(parameters).find((name) => parameters[name]?.isRequired && !found.has(name));
  if (missing !== undefined) throw new ArgumentError({ code: 'missing-argument', found: missing });
  return found;
}

/** `+default` takes JSON, or `ref(Constant)`, which the generator passes over. */
function readJson(line: MarkerLine, start: number): Marker['arguments'] {
  const written = line.text.slice(start);
  if (written.trimStart().startsWith('ref(')) return new Map();
  try {
    return new Map([['', { value: JSON.parse(written), at: line.source.span(line.start + start, line.end) }]]);
  } catch {
    throw new ArgumentError({ code: 'expected', wanted: 'JSON', found: written });
  }
}

function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  for (const [mark] of text.matchAll(/"(?:\\.|[^"\\])*"?|[[\]{}]/g)) {
    if (mark.length === 1) depth = Math.max(0, depth + ('[{'.includes(mark) ? 1 : -1));
    if (depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Reads a line as the marker that it names, wherever it stands. */
export function parseMarker(at: MarkerLine, definition: Definition, generator: Generator): Marker | UnreadableMarker {
  const { name, parameters } = definition;
  const written = writtenName(at.text);
  const afterEquals = Math.min(at.text.length, written.length + 2);
  try {
    if (nestsTooDeeply(at.text))
      throw new ArgumentError({ code: 'expected', wanted: 'fewer nested brackets', found: '{' });
    if (parameters === 'json') return { at, definition, arguments: readJson(at, afterEquals) };
    // In `printcolumn:name=Age`, the last part of the name is the first argument's.
    const startsInName = written !== name && !('' in parameters) && Object.keys(parameters).length > 0;
    const scanner = new Scanner(at.text, startsInName ? name.length + 2 : afterEquals);
    const found = readArguments(at, scanner, parameters, generator);
    if (!has(generator, 'emptyDefault') && definition.keyword === 'default' && /=\s*\{\s*\}$/.test(at.text))
      found.clear();
    return { at, definition, arguments: found };
  } catch (error) {
    if (!(error instanceof ArgumentError)) throw error;
    return { at, definition, fault: error.fault };
  }
}

export function isReadAt({ targets }: Definition, target: Target, { version }: Generator): boolean {
  const since = targets[target];
  return since !== undefined && isAtLeast(version, since);
}

/** The lines that this version of the generator takes for markers at this place. It drops the others in silence. */
export function parseMarkers(lines: MarkerLine[], target: Target, generator: Generator): (Marker | UnreadableMarker)[] {
  return lines.flatMap((line) => {
    const definition = definitionOf(line.text);
    return definition && isReadAt(definition, target, generator) ? parseMarker(line, definition, generator) : [];
  });
}

export function valueIn(marker: Marker | undefined, argument = ''): Json | undefined {
  return marker?.arguments.get(argument)?.value;
}

export function markerNamed(markers: Marker[], ...names: string[]): Marker | undefined {
  return markers.find(({ definition }) => names.includes(definition.name));
}
