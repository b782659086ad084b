// Which lines of a template may bear on an upgrade.
import { linesOf } from '../../../checks/report/text-lines.ts';
import { changedLines } from './edits.ts';
import { fieldAt, pathsOf } from './outline.ts';

const COMPARED_WHOLE = /\b(?:CustomResourceDefinition|ClusterServiceVersion)\b|^immutable:/m;
const BODIES = new Set(['spec', 'data', 'stringData', 'binaryData', 'rules', 'subjects', 'webhooks']);
const IMMUTABLE = new Set(['selector', 'volumeClaimTemplates', 'serviceName', 'podManagementPolicy']);
const COMMENT = /^\s*(?:#(?!.*\{\{).*|\{\{-? ?\/\*.*\*\/ ?-?\}\}\s*)?$/;
const CONTROL = /^\s*\{\{-?\s*(?:if|else|end|with|range)\b[^}]*\}\}\s*$/;

export function isComparedWhole(template: string): boolean {
  return COMPARED_WHOLE.test(template);
}

export function isImmutable(field: string[]): boolean {
  return field.some((step) => IMMUTABLE.has(step));
}

export function mayBeCompared([top = '', ...steps]: string[]): boolean {
  return !BODIES.has(top) || steps.includes('metadata') || isImmutable(steps);
}

/** Neither a comment nor a condition. */
export function isStatement(line: string): boolean {
  return !COMMENT.test(line) && !CONTROL.test(line);
}

export function withoutComments(text: string): string {
  return linesOf(text)
    .filter((line) => !COMMENT.test(line))
    .join('\n');
}

/** A template that changed only outside these lines needs no comparing. */
export function comparedLines(text: string): string {
  const lines = linesOf(withoutComments(text));
  if (isComparedWhole(text)) return lines.join('\n');
  const fields = pathsOf(lines).flatMap((path, at) => (path.length > 0 ? [{ at, counts: mayBeCompared(path) }] : []));
  const last = { at: lines.length, counts: false };
  return [...fields, last]
    .flatMap(({ at, counts }, index) => {
      // What stands between two fields, such as `{{ if }}`, may belong to either.
      const above = fields[index - 1] ?? { at: -1, counts: true };
      const between = above.counts || counts ? lines.slice(above.at + 1, at) : [];
      return [...between, ...(counts ? lines.slice(at, at + 1) : [])];
    })
    .join('\n');
}

/** Lines count from 0. */
export function changedStatements(old: string, text: string): number[] {
  const lines = linesOf(text);
  return [...changedLines(old, text).keys()].filter((index) => isStatement(lines[index] ?? ''));
}

/** The changed lines that can break an upgrade: any in a selector, and those where a compared line was taken away. */
export function riskyLines(old: string, text: string): number[] {
  const paths = pathsOf(linesOf(text));
  const isWhole = isComparedWhole(text);
  const remaining = new Set(linesOf(comparedLines(text)).map((line) => line.trim()));
  const losesLine = linesOf(comparedLines(old)).some((line) => !remaining.has(line.trim()) && !CONTROL.test(line));
  return changedStatements(old, text).filter((index) => {
    const path = fieldAt(paths, index);
    return isImmutable(path) || (losesLine && (isWhole || mayBeCompared(path)));
  });
}
