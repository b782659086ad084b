import type { Dialect } from '../language/dialect.ts';
import type { CelType } from '../language/type.ts';
import type { Overload } from '../library/overload.ts';
import { either, exactly, joined, LARGEST, product, type Size, sum, UNKNOWN, upTo } from './arithmetic.ts';

/** What a price may depend on. A method's receiver is the first operand. */
export interface Operand {
  type: CelType;
  size: Size;
  /** Of a list's items, as far as the schema tells. */
  itemSize(): Size;
  /** Its value, if it is an integer literal. */
  literal: number | undefined;
}

/** Of one call, without its operands. */
export interface Price {
  cost: number;
  size?: Size;
}

export const LIST_COST = 10;
export const MAP_COST = 30;

const FLAT: Price = { cost: 1 };
const ABSENT: Operand = {
  type: { kind: 'dyn', params: [] },
  size: UNKNOWN,
  itemSize: () => UNKNOWN,
  literal: undefined,
};

interface Priced {
  a: Operand;
  b: Operand;
  c: Operand;
  overload: Overload;
  /** The kind of the overload's first parameter. */
  kind: string;
  dialect: Dialect;
}

type Pricing = (call: Priced) => Price;

/** Reading ten characters costs one unit. */
function reading({ max }: Size, passes = 1): number {
  return product(max, passes / 10);
}

function matching({ a, b }: Priced): number {
  return product(reading(joined(a.size, exactly(1))), product(b.size.max, 1 / 4));
}

function isText(kind: string | undefined): boolean {
  return kind === 'string' || kind === 'bytes';
}

function comparing({ a, b }: Priced): Price {
  return { cost: reading(upTo(Math.min(a.size.max, b.size.max))) };
}

function equating(call: Priced): Price {
  const { a, b, dialect } = call;
  const { kind } = a.type;
  const cost = kind === 'URL' ? reading(b.size === UNKNOWN ? exactly(1) : b.size) : EQUALITY_COSTS.get(kind);
  return cost !== undefined && kind === b.type.kind && dialect('pricesLibraryEquality') ? { cost } : comparing(call);
}

const EQUALITY_COSTS = new Map(Object.entries({ IP: 1, CIDR: 1, Quantity: 1, Semver: 1, Format: 7 }));

function replacedSize({ a: { size: text }, b: { size: old }, c: { size: next } }: Priced): Size {
  // An empty string is found between any two characters.
  const result = (length: number, found: number, put: number, keepsLength: boolean): number => {
    if (found === 0) return sum(length, product(length + 1, put));
    return keepsLength ? length : product(Math.ceil(length / found), put);
  };
  return {
    min: result(text.min, old.max, next.min, old.max <= next.min),
    max: result(text.max, old.min, next.max, next.max <= old.min),
  };
}

function joinedSize({ a, b }: Priced): Size {
  const items = a.type.params.length > 0 ? product(a.size.max, a.itemSize().max) : 0;
  const gaps = (end: keyof Size): number => (b === ABSENT ? 0 : product(Math.max(0, a.size[end] - 1), b.size[end]));
  return { min: gaps('min'), max: sum(items, gaps('max')) };
}

function sized({ dialect }: Priced, cost: number, size: Size): Price {
  return { cost, size: dialect('sizesLibraryResults') ? size : undefined };
}

/** The server takes the number of steps for the size of the new list, too. */
function building(steps: number, costOfEach = 1): Price {
  return { cost: sum(product(steps, costOfEach), 1, LIST_COST), size: exactly(steps) };
}

export function sorting({ max }: Size, keyKind: string | undefined): Price {
  return building(product(max, max), isText(keyKind) ? 2.1 : 2);
}

function counted({ literal }: Operand, otherwise: number): number {
  return literal === undefined ? otherwise : Math.max(0, literal);
}

/** A negative count wraps around. */
function unsigned(count: number): number {
  return count < 0 ? LARGEST : count;
}

/** By the names of functions. Every other call costs one unit, and a string or list that it gives has no known size. */
const PRICINGS: Record<string, Pricing> = {
  '?:': ({ b, c }) => ({ cost: 0, size: either(b.size, c.size) }),
  '==': equating,
  '!=': comparing,
  '< <= > >=': (call) => (isText(call.kind) ? comparing(call) : FLAT),
  '+': ({ a, b, kind }) => {
    const size = joined(a.size, b.size);
    return isText(kind) ? { cost: reading(size), size } : kind === 'list' ? { cost: 1, size } : FLAT;
  },
  in: ({ b, overload }) => (overload.params[1]?.kind === 'list' ? { cost: b.size.max } : FLAT),
  bytes: (call) => {
    const { size } = call.a;
    return call.kind === 'string' ? sized(call, reading(size), { ...size, max: product(size.max, 4) }) : FLAT;
  },
  string: (call) => {
    const { size } = call.a;
    return call.kind === 'bytes' ? sized(call, reading(size), { ...size, min: Math.floor(size.min / 4) }) : FLAT;
  },
  'startsWith endsWith': ({ b }) => ({ cost: reading(b.size) }),
  contains: ({ a, b }) => ({ cost: product(reading(a.size), reading(b.size)) }),
  matches: (call) => (call.overload.isMethod ? { cost: matching(call) } : FLAT),
  'find findAll': (call) => sized(call, matching(call), upTo(call.a.size.max)),
  'lowerAscii upperAscii substring trim': (call) => sized(call, reading(call.a.size), call.a.size),
  replace: (call) => sized(call, reading(call.a.size, 2), replacedSize(call)),
  split: (call) => sized(call, reading(call.a.size, 2), upTo(unsigned(call.c.literal ?? call.a.size.max))),
  join: (call) => sized(call, reading(joinedSize(call)), joinedSize(call)),
  'strings.quote': ({ a: { size } }) => ({
    cost: reading(size),
    size: joined(joined(size, upTo(size.max)), exactly(2)),
  }),
  'isSorted sum min max indexOf lastIndexOf': ({ a }) => {
    const [item] = a.type.params;
    return { cost: item ? product(a.size.max, 1 + (isText(item.kind) ? reading(a.itemSize()) : 0)) : reading(a.size) };
  },
  includes({ a }) {
    const [item] = a.type.params;
    return { cost: product(a.size.max, 1 + (item && isText(item.kind) ? reading(a.itemSize()) : 0)) };
  },
  'sets.contains sets.intersects': ({ a, b }) => ({ cost: sum(product(a.size.max, b.size.max), 1) }),
  'sets.equivalent': ({ a, b }) => ({ cost: sum(2 * product(a.size.max, b.size.max), 1) }),
  url: ({ a, dialect }) => ({ cost: reading(a.size), size: dialect('pricesLibraryEquality') ? a.size : undefined }),
  'format cidr isIP isCIDR semver isSemver': ({ a }) => ({ cost: reading(a.size) }),
  'quantity isQuantity': ({ a, dialect }) => (dialect('pricesQuantities') ? { cost: reading(a.size) } : FLAT),
  ip: ({ a, kind }) => (kind === 'string' ? { cost: reading(a.size) } : FLAT),
  'ip.isCanonical': ({ a }) => ({ cost: reading(a.size, 2) }),
  'containsIP containsCIDR': ({ b, overload: { name, params } }) => ({
    cost: sum(name === 'containsIP' ? 4 : 7, params[1]?.kind === 'string' ? reading(b.size) : 0),
  }),
  // As if it matched a pattern of 128 characters.
  validate: ({ b }) => ({ cost: product(reading(b.size), 128 / 4) }),
  slice: ({ a, b, c }) => building(unsigned(counted(c, a.size.max) - counted(b, 0))),
  flatten: ({ a, b }) => building(a.size.max, b === ABSENT ? 1 : counted(b, LARGEST)),
  reverse: ({ a }) => building(a.size.max),
  distinct: ({ a }) => sorting(a.size, undefined),
  sort: ({ a, overload }) => sorting(a.size, overload.result.params[0]?.kind),
  'lists.range': ({ a }) => building(counted(a, LARGEST)),
};

const BY_NAME = new Map(
  Object.entries(PRICINGS).flatMap(([names, pricing]) => names.split(' ').map((name) => [name, pricing])),
);

/** The dearest of the overloads that the operands may match. */
export function priceOf(overloads: Overload[], operands: () => Operand[], dialect: Dialect): Price {
  const name = overloads[0]?.name ?? '';
  const pricing = BY_NAME.get(name);
  if (!pricing) return name === '&&' || name === '||' ? { cost: 0 } : FLAT;
  const [a = ABSENT, b = ABSENT, c = ABSENT] = operands();
  const worst: Price = { cost: 0 };
  for (const overload of overloads) {
    const kind = overload.params[0]?.kind ?? '';
    const { cost, size } = pricing({ a, b, c, overload, kind, dialect });
    worst.cost = Math.max(worst.cost, cost);
    if (size) worst.size = either(worst.size ?? size, size);
  }
  return worst;
}
