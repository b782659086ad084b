import type { Report } from '../../index.ts';

/** These move when text within a line is replaced. */
const POSITIONS = new Set(['column', 'endColumn', 'edits', 'coverage']);
const ANNOTATIONS = /annotations$/i;

function isWholeObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'kind' in value && 'metadata' in value;
}

function shapeOf(object: unknown): string {
  return JSON.stringify(object, (_key, value) => (typeof value === 'object' ? value : typeof value));
}

/**
 * All that a report says, as text to compare. It knows no verdict type, so it holds for new ones. A whole object in a
 * verdict, such as what the server would store, is a copy of the input, and so are annotations: only their shape counts.
 */
export function gistOf(report: Report): string {
  return JSON.stringify(report, (key, value) => {
    if (POSITIONS.has(key)) return undefined;
    return isWholeObject(value) || (ANNOTATIONS.test(key) && !Array.isArray(value)) ? shapeOf(value) : value;
  });
}
