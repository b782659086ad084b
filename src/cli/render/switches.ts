// Reads from a template's conditions what would switch a line of it on. Helm then shows whether it did.
import type { Switches } from './recipes.ts';
import { type Settings, settingAt } from './settings.ts';
import { type Condition, lineStarts } from './template-actions.ts';

/** What a build starts from: its files of values, of which the last decides, and the cluster's APIs. */
export interface Defaults {
  values: Settings[];
  apis: ReadonlySet<string>;
}

const VALUE = /(\bnot\s+\(?\s*)?(?:\b(eq|ne)\s+)?\$?\.Values\.(\w+(?:\.\w+)*)(?:\s+"([\w.-]+)")?/g;
const API = /(\bnot\s+\(?\s*)?\$?\.Capabilities\.APIVersions\.Has\s+"(\w[\w./-]*)"/g;
const FLAG_NAME = /(?:enabled?|create|install)$/i;

function defaultOf(key: string, { values }: Defaults): unknown {
  const value = values.map((each) => settingAt(each, key.split('.'))).findLast((each) => each !== undefined);
  return value ?? (FLAG_NAME.test(key) ? false : undefined);
}

function switchesFor(conditions: Condition[], defaults: Defaults): Switches {
  const switches: Switches = { values: {}, apis: {} };
  for (const { action, holds } of conditions) {
    for (const [, not, comparison, key = '', word] of action.text.matchAll(VALUE)) {
      const isWanted = (holds === !not) === (comparison !== 'ne');
      if (comparison && word && isWanted) switches.values[key] = word;
      else if (typeof defaultOf(key, defaults) === 'boolean') switches.values[key] = isWanted;
    }
    for (const [, not, api = ''] of action.text.matchAll(API)) switches.apis[api] = holds === !not;
  }
  return switches;
}

/** Without what holds anyway. Undefined if nothing is left. */
export function departures({ values, apis }: Switches, defaults: Defaults): Switches | undefined {
  const changedValues = Object.entries(values).filter(([key, value]) => defaultOf(key, defaults) !== value);
  const changedApis = Object.entries(apis).filter(([api, isServed]) => defaults.apis.has(api) !== isServed);
  if (changedValues.length + changedApis.length === 0) return undefined;
  return { values: Object.fromEntries(changedValues.sort()), apis: Object.fromEntries(changedApis.sort()) };
}

/** What each of these lines needs, for those that are off by default. Lines count from 0. */
export function switchesAt(template: string, lines: number[], defaults: Defaults): Switches[] {
  const starts = lineStarts(template);
  return lines
    .map((line) => switchesFor(starts[line]?.conditions ?? [], defaults))
    .filter((switches) => departures(switches, defaults));
}

function agree(a: Switches, b: Switches): boolean {
  return (['values', 'apis'] as const).every((kind) =>
    Object.entries(a[kind]).every(([key, value]) => (b[kind][key] ?? value) === value),
  );
}

export function merged(group: Switches[]): Switches {
  return {
    values: Object.assign({}, ...group.map(({ values }) => values)),
    apis: Object.assign({}, ...group.map(({ apis }) => apis)),
  };
}

/** Groups those that one build can serve together. */
export function compatibleGroups(all: Switches[]): Switches[][] {
  const groups: Switches[][] = [];
  for (const switches of new Map(all.map((each) => [JSON.stringify(each), each])).values()) {
    const group = groups.find((others) => others.every((other) => agree(other, switches)));
    if (group) group.push(switches);
    else groups.push([switches]);
  }
  return groups;
}
