// The values of a marker's arguments, as controller-gen's pkg/markers/parse.go reads them.
import { type Json, type JsonObject, setOwn } from '../../../core/json.ts';
import { unquote } from '../../../platform/go/literals.ts';
import { ArgumentError, type Scanner } from './scanner.ts';

export type ValueType = 'int' | 'number' | 'string' | 'bool' | 'any' | 'map' | { listOf: ValueType };

function readString(scanner: Scanner): string {
  const first = scanner.scan(false);
  if (first.type === 'string') {
    const text = unquote(first.text);
    if (text === undefined) throw new ArgumentError({ code: 'bad-string', found: first.text });
    return text;
  }
  for (let last = first; ; last = scanner.scan(false)) {
    const end = scanner.offset;
    // White space before the delimiter makes the generator lose the last word.
    if (',;:}'.includes(scanner.peek()))
      return scanner.text.slice(first.start, scanner.offset > end ? last.start : end);
  }
}

function readNumber(scanner: Scanner, type: 'int' | 'number'): number {
  const sign = scanner.text[scanner.offset] === '-' ? scanner.scan().text : '';
  const token = scanner.scan();
  const isWanted = token.type === 'int' || (token.type === 'float' && type === 'number');
  if (isWanted && !/[xob_]/i.test(token.text) && Number.isFinite(Number(token.text)))
    return Number(sign + token.text) || 0;
  throw new ArgumentError({ code: 'expected', wanted: type === 'int' ? 'an integer' : 'a number', found: token.text });
}

function readBool(scanner: Scanner): boolean {
  const { text } = scanner.scan();
  if (text === 'true' || text === 'false') return text === 'true';
  throw new ArgumentError({ code: 'expected', wanted: '`true` or `false`', found: text });
}

function readBraced(scanner: Scanner, readEntry: () => void): void {
  scanner.expect('{');
  while (!'}'.includes(scanner.peek())) {
    readEntry();
    if (scanner.peek() !== '}') scanner.expect(',');
  }
  scanner.expect('}');
}

function readList(scanner: Scanner, itemType: ValueType): Json[] {
  const items: Json[] = [];
  const readItem = (): void => void items.push(readValue(scanner, itemType === 'any' ? guessType(scanner) : itemType));
  if (scanner.peek() === '{') readBraced(scanner, readItem);
  else {
    while (!',}'.includes(scanner.peek())) {
      readItem();
      if (!',}'.includes(scanner.peek())) scanner.expect(';');
    }
  }
  return items;
}

function readMap(scanner: Scanner): JsonObject {
  const map: JsonObject = {};
  readBraced(scanner, () => {
    const key = readString(scanner);
    scanner.expect(':');
    setOwn(map, key, readValue(scanner, 'any'));
  });
  return map;
}

/** A value's first token decides its type, and a list's first item that of all its items. */
function guessType(at: Scanner): ValueType {
  const scanner = at.copy();
  const first = scanner.peek();
  if (first === '"' || first === "'" || first === '`') return 'string';
  const token = scanner.scan();
  if (first === '{') {
    if (scanner.peek() === '}') return 'map';
    const itemType = guessType(scanner);
    if (itemType !== 'string') return { listOf: itemType };
    readString(scanner);
    return scanner.scan().text === ':' ? 'map' : { listOf: itemType };
  }
  if (token.text === 'true' || token.text === 'false') return 'bool';
  const { type } = token.text === '-' ? scanner.scan() : token;
  return type === 'int' ? 'int' : type === 'float' ? 'number' : 'string';
}

function guessTypeOrList(at: Scanner): ValueType {
  const itemType = guessType(at);
  const scanner = at.copy();
  let token = scanner.scan();
  while (token.type !== 'end' && token.text !== ',' && token.text !== ';') token = scanner.scan();
  return token.text === ';' ? { listOf: itemType } : itemType;
}

/** Throws an `ArgumentError` where the generator would report one. */
export function readValue(scanner: Scanner, type: ValueType): Json {
  if (typeof type === 'object') return readList(scanner, type.listOf);
  if (type === 'any') return readValue(scanner, guessTypeOrList(scanner));
  if (type === 'string') return readString(scanner);
  if (type === 'bool') return readBool(scanner);
  return type === 'map' ? readMap(scanner) : readNumber(scanner, type);
}

/** Writes a value so that `readValue` gives it back. */
export function printValue(value: Json): string {
  if (Array.isArray(value)) return `{${value.map(printValue).join(',')}}`;
  if (typeof value === 'object' && value !== null) {
    return `{${Object.entries(value)
      .map(([key, item]) => `${printValue(key)}:${printValue(item)}`)
      .join(',')}}`;
  }
  const isBare = typeof value === 'string' && /^[A-Za-z][\w-]*$/.test(value) && value !== 'true' && value !== 'false';
  return isBare ? value : JSON.stringify(value);
}
