import { unicodePattern } from '../../../../core/collections.ts';
import { byteLength } from '../../../../core/utf8.ts';
import { subdomainFaults } from '../../../../platform/names.ts';
import { hostLabelFaults } from '../metadata.ts';
import { parseAddress, parsePrefix } from './ip.ts';
import { isDateTime, parseDate, parseDuration } from './time.ts';
import { parseRequestUri } from './url.ts';

export type Format = (text: string) => boolean;

const matching =
  (pattern: RegExp): Format =>
  (text) =>
    pattern.test(text);

function uuid(version = '[\\da-f]', variant = '[\\da-f]'): Format {
  const hex = (length: number): string => `[\\da-f]{${length}}`;
  return matching(new RegExp(`^${[hex(8), hex(4), version + hex(3), variant + hex(3), hex(12)].join('-?')}$`, 'i'));
}

function weightedSum(digits: string, weigh: (digit: number, index: number) => number): number {
  return [...digits].reduce((sum, digit, index) => sum + weigh(digit === 'X' ? 10 : Number(digit), index), 0);
}

function isbn(shape: RegExp, modulus: number, weight: (index: number) => number): Format {
  return (text) => {
    const digits = text.replace(/[ \t\n\f\r-]/g, '');
    return shape.test(digits) && weightedSum(digits, (digit, index) => digit * weight(index)) % modulus === 0;
  };
}

const isbn10 = isbn(/^\d{9}[\dX]$/, 11, (index) => index + 1);
const isbn13 = isbn(/^\d{13}$/, 10, (index) => (index % 2 === 0 ? 1 : 3));

const CARD_PREFIXES: Record<number, RegExp> = {
  13: /^4/,
  14: /^3(?:0[0-5]|[68])/,
  15: /^(?:3[47]|2131|1800)/,
  16: /^(?:4|5[1-5]|6011|65|35)/,
};

function creditcard(text: string): boolean {
  const digits = text.replace(/\D/g, '');
  const luhn = (digit: number, index: number): number =>
    (digits.length - index) % 2 === 0 ? digit * 2 - (digit > 4 ? 9 : 0) : digit;
  return CARD_PREFIXES[digits.length]?.test(digits) === true && weightedSum(digits, luhn) % 10 === 0;
}

const HOST_LABEL = unicodePattern(String.raw`^[\d\p{S}\p{L}][\d\p{S}\p{L}-]*$`);
const TOP_LEVEL_LABEL = unicodePattern(String.raw`^\p{L}{2,}$`);

/** A lone label may have a `-` only second; a dotted name ends in two letters or more. */
function hostname(text: string): boolean {
  const labels = byteLength(text) > 255 ? [''] : text.split('.');
  if (labels.some((label) => byteLength(label) > 63 || !HOST_LABEL().test(label))) return false;
  if (labels.length === 1) return ![...text].includes('-', 2);
  return TOP_LEVEL_LABEL().test(labels.at(-1) ?? '') && !labels.some((label) => label.endsWith('-'));
}

const ATOM = "[\\w!#$%&'*+/=?^`{|}~\\u0080-\\uffff-]+";
const DOT_ATOM = `${ATOM}(?:\\.${ATOM})*`;
const MAILBOX = `(?:${DOT_ATOM}|"(?:[^"\\\\\\n]|\\\\.)+")@ *(?:${DOT_ATOM}|\\[[\\da-fA-F.:]+\\])`;
const DISPLAY_NAME = '(?:[^"<>@,:;\\\\[\\]\\n]|"[^"\\n]*")*';
const EMAIL = new RegExp(`^(?:${MAILBOX}|${DISPLAY_NAME}< *${MAILBOX}>)(?:[ \\t]*\\([^()]*\\))*$`);
const LONGEST_EMAIL = 10_000;

function mac(text: string): boolean {
  const isWellFormed = text.length < 60 && /^(?:\w\w([:-])\w\w(?:\1\w\w)+|\w{4}(?:\.\w{4})+)$/.test(text);
  return isWellFormed && /^(?:[\da-f]{12}|[\da-f]{16}|[\da-f]{40})$/i.test(text.replace(/[:.-]/g, ''));
}

function rgbcolor(text: string): boolean {
  const channels = /^rgb\((.*)\)$/s.exec(text)?.[1]?.split(',') ?? [];
  return (
    channels.length === 3 &&
    channels.every((channel) => /^\s*(?:0|[1-9]\d*)\s*$/.test(channel) && Number(channel) < 256)
  );
}

/** By name, without its dashes. */
export const FORMATS = {
  bsonobjectid: matching(/^[\da-f]{24}$/i),
  uri: (text) => parseRequestUri(text) !== undefined,
  email: (text) => text.length < LONGEST_EMAIL && EMAIL.test(text.trim()),
  hostname,
  ipv4: (text) => text.includes('.') && parseAddress(text, true) !== undefined,
  ipv6: (text) => parseAddress(text)?.bits === 128,
  cidr: (text) => parsePrefix(text, true) !== undefined,
  mac,
  uuid: uuid(),
  uuid3: uuid('3'),
  uuid4: uuid('4', '[89ab]'),
  uuid5: uuid('5', '[89ab]'),
  isbn: (text) => isbn10(text) || isbn13(text),
  isbn10,
  isbn13,
  creditcard,
  ssn: matching(/^\d{3}[- ]\d\d[- ]\d{4}$/),
  hexcolor: matching(/^#?(?:[\da-f]{3}){1,2}$/i),
  rgbcolor,
  byte: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text),
  password: () => true,
  date: (text) => parseDate(text) !== undefined,
  duration: (text) => parseDuration(text) !== undefined,
  datetime: isDateTime,
} satisfies Record<string, Format>;

const OLDER_FORMATS = new Map<string, Format>(Object.entries(FORMATS));
const WITH_NAME_FORMATS = new Map<string, Format>([
  ...OLDER_FORMATS,
  ['k8sshortname', (text) => hostLabelFaults(text).length === 0],
  ['k8slongname', (text) => subdomainFaults(text).length === 0],
]);

/** Undefined for a format that the server does not check. */
export function formatNamed(name: string, checksNames: boolean): Format | undefined {
  return (checksNames ? WITH_NAME_FORMATS : OLDER_FORMATS).get(name.replaceAll('-', ''));
}
