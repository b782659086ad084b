// Reads the actions of a Go template, and the blocks that they open.
import { linesOf } from '../../../checks/report/text-lines.ts';

export interface Action {
  /** What stands between the braces, after the keyword. */
  text: string;
  /** Such as `if` or `else if`. Empty for an action that prints or assigns. */
  keyword: string;
  /** Lines count from 0. */
  line: number;
  /** Offsets in the template, once its lines end in LF. */
  start: number;
  end: number;
  /** What has to hold for the action to be reached, and for the text after it. */
  before: Condition[];
  after: Condition[];
}

/** A `define` counts too, as its lines run only when it is used. */
export interface Condition {
  action: Action;
  /** False in a later `else`. */
  holds: boolean;
}

const ACTION =
  /\{\{-? ?\/\*.*?\*\/ ?-?\}\}|\{\{-?\s*(else\s+(?:if|with)\b|(?:if|else|with|range|define|block|end)\b)?(.*?)-?\}\}/gs;

export function withLineFeeds(template: string): string {
  return linesOf(template).join('\n');
}

export function actionsIn(template: string): Action[] {
  const source = withLineFeeds(template);
  const blocks: Condition[][] = [];
  let [line, counted] = [0, 0];
  return Array.from(source.matchAll(ACTION), ({ 0: whole, 1: keyword = '', 2: text = '', index: start }) => {
    line += source.slice(counted, start).split('\n').length - 1;
    counted = start;
    const end = start + whole.length;
    const action: Action = { text: text.trim(), keyword, line, start, end, before: blocks.flat(), after: [] };
    const closed = /^(?:else|end)/.test(keyword) ? (blocks.pop() ?? []) : [];
    if (keyword !== '' && keyword !== 'end')
      blocks.push([...closed.map((each) => ({ ...each, holds: false })), { action, holds: true }]);
    action.after = blocks.flat();
    return action;
  });
}

/** A point between two actions, with the conditions that are open there. */
export interface Point {
  offset: number;
  conditions: Condition[];
}

/** For each line, the point where it starts, or where the action starts that it continues. */
export function lineStarts(template: string): Point[] {
  const waiting = actionsIn(template).reverse();
  let last: Action | undefined;
  let next = 0;
  return linesOf(template).map((line) => {
    const offset = next;
    next += line.length + 1;
    while ((waiting.at(-1)?.start ?? offset) < offset) last = waiting.pop();
    return last && last.end > offset ? pointBefore(last) : { offset, conditions: last?.after ?? [] };
  });
}

/** The point before an `else` lies in the branch above it, so the start of the whole block stands for it. */
export function pointBefore(action: Action): Point {
  const first = action.keyword.startsWith('else') ? action.before.at(-1)?.action : undefined;
  return first ? pointBefore(first) : { offset: action.start, conditions: action.before };
}

/** The name of the definition that the conditions lie in. */
export function definitionOf(conditions: Condition[]): string | undefined {
  return conditions.find(({ action }) => action.keyword === 'define')?.action.text.split('"')[1];
}

/** As the template has them. */
export function conditionTexts(conditions: Condition[]): string[] {
  return conditions.flatMap(({ action: { keyword, text }, holds }) => {
    const bare = text.replace(/\s+/g, ' ');
    return bare === '' || keyword === 'define' ? [] : holds ? bare : `not (${bare})`;
  });
}
