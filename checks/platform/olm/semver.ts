// Bundle versions and `olm.skipRange`, as the semver library of OLM reads them.
import { splitSemver } from './min-kube.ts';

export interface Semver {
  numbers: number[];
  /** Empty for a release. */
  pre: string[];
}

export type Operator = '<' | '<=' | '>' | '>=' | '=' | '!=';

export interface Comparison {
  operator: Operator;
  version: Semver;
}

const OPERATORS: Record<string, Operator> = { '': '=', '==': '=', '!': '!=' };
const COMPARISON = /^(<=?|>=?|==?|!=?|)(\d.*)$/;
export const LONGEST_RANGE = 1000;
const isNumber = (text: string): boolean => /^\d+$/.test(text);

export function parseSemver(text: string): Semver | undefined {
  const { parts, pre } = splitSemver(text);
  return parts.length === 3 && parts.every(isNumber)
    ? { numbers: parts.map(Number), pre: pre?.split('.') ?? [] }
    : undefined;
}

export function formatSemver({ numbers, pre }: Semver): string {
  return numbers.join('.') + (pre.length > 0 ? `-${pre.join('.')}` : '');
}

function compareIdentifiers(a: string, b: string | undefined): number {
  if (b === undefined) return 1;
  if (isNumber(a) && isNumber(b)) return Number(a) - Number(b);
  return Number(isNumber(b)) - Number(isNumber(a)) || Number(a > b) - Number(a < b);
}

export function compareSemver(a: Semver, b: Semver): number {
  return (
    a.numbers.map((number, at) => number - (b.numbers[at] ?? 0)).find(Boolean) ||
    Number(a.pre.length === 0) - Number(b.pre.length === 0) ||
    a.pre.map((identifier, at) => compareIdentifiers(identifier, b.pre[at])).find(Boolean) ||
    a.pre.length - b.pre.length
  );
}

/** `1.2.x` stands for all from 1.2.0 up to 1.3.0. */
function withWildcard(operator: Operator, text: string): Comparison[] | undefined {
  const [, major, minor] = /^(\d+)(?:\.(\d+)|\.x)?\.x$/.exec(text) ?? [];
  if (major === undefined || operator === '!=') return undefined;
  const from = { numbers: [Number(major), Number(minor ?? 0), 0], pre: [] };
  const to = { numbers: minor ? [Number(major), Number(minor) + 1, 0] : [Number(major) + 1, 0, 0], pre: [] };
  const lower: Comparison = { operator: '>=', version: operator === '>' ? to : from };
  const upper: Comparison = { operator: '<', version: operator === '<' ? from : to };
  return operator === '=' ? [lower, upper] : [operator.startsWith('>') ? lower : upper];
}

function parseComparison(word: string): Comparison[] | undefined {
  const [, sign = '', text = ''] = COMPARISON.exec(word) ?? [];
  const operator = OPERATORS[sign] ?? (sign as Operator);
  const version = parseSemver(text);
  return version ? [{ operator, version }] : withWildcard(operator, text);
}

/** The alternatives of a range, each a list of comparisons that must all hold. OLM ignores a range that it cannot read. */
export function parseRange(text: string): Comparison[][] {
  if (text.length > LONGEST_RANGE) return [];
  const alternatives = text
    .replace(/([<>=]) +/g, '$1')
    .split('||')
    .map((alternative) => alternative.trim().split(/ +/).flatMap(parseComparison));
  return alternatives.every((each): each is Comparison[] => !each.includes(undefined)) ? alternatives : [];
}

export function isInRange(version: Semver, range: Comparison[][]): boolean {
  const meets = ({ operator, version: bound }: Comparison): boolean => {
    const order = compareSemver(version, bound);
    return operator === '!=' ? order !== 0 : operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=');
  };
  return range.some((comparisons) => comparisons.every(meets));
}
