import type { Run } from './run.ts';

/** Raised only when a field is removed or changes its meaning. */
const FORMAT_VERSION = 1;

/** JSON that is also safe to print: `JSON.stringify` lets some terminal controls and log commands through. */
export function printableJson(value: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const unprintable = /[\x7F-\x9F\u2028\u2029\u202A-\u202E\u2066-\u2069]|#(?=#(?:vso)?\[)/g;
  return `${JSON.stringify(value, null, 2).replace(unprintable, escaped)}\n`;
}

export function formatJson({ report, older }: Run): string {
  return printableJson({ formatVersion: FORMAT_VERSION, ...report, olderFindings: older?.findings.length });
}
