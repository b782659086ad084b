// A chart's defaults leave parts of it off. A change to those is compared in a build that switches them on.
import { posix } from 'node:path';
import { code, list } from '../../../checks/core/api.ts';
import { apisServedOn } from '../../../checks/platform/api.ts';
import { linesOf } from '../../../checks/report/text-lines.ts';
import type { Recipe } from '../config/config.ts';
import type { ChangedFile } from '../disk/changes.ts';
import { WorkingTree } from '../disk/snapshot.ts';
import { type Attempt, type Builds, isBrokenByChange, isCompared } from './builds.ts';
import { riskyLines } from './compared-lines.ts';
import { dependenciesOf } from './dependencies.ts';
import { chartOf } from './feeds.ts';
import { changedLines } from './lines.ts';
import type { Switches } from './recipes.ts';
import { settingsIn } from './settings.ts';
import { compatibleGroups, conditionsAt, type Defaults, departures, merged, switchesAt } from './switches.ts';

const MOST_BUILDS = 24;
const MOST_PROBES = 8;
const PROBE = '{{ fail "reached" }}';

/** A template that is meant to give objects, and not only definitions for others. */
export function isObjectTemplate({ path, text }: Pick<ChangedFile, 'path' | 'text'>): boolean {
  if (text === undefined || !/(?:^|\/)templates\/(?:.*\/)?[^_/][^/]*$/.test(path)) return false;
  return !path.endsWith('/NOTES.txt') && (/^kind:/m.test(text) || !/\{\{-?\s*define\b/.test(text));
}

/** Where an object or its selector is written. Lines count from 0. */
function identifyingLines(template: string): number[] {
  return linesOf(template).flatMap((line, index) => (/^kind:|^ +selector:/.test(line) ? index : []));
}

async function switchesNeeded(
  recipe: Recipe,
  changed: ChangedFile[],
  { renderer }: Builds,
): Promise<{ needed: Switches[]; defaults: Defaults }> {
  const { scope, cluster } = renderer;
  const tree = new WorkingTree(scope.root);
  const chart = scope.pathOf(recipe.folder);
  const read = (path: string): Buffer | undefined => tree.read([path]).get(path);
  const defaults = {
    values: [posix.join(chart, 'values.yaml'), ...recipe.values.map((name) => scope.pathOf(name))].map((path) =>
      settingsIn(read(path), true),
    ),
    apis: new Set(await apisServedOn(cluster.kubernetes, cluster.isOpenShift)),
  };
  const folder = posix.join(chart, 'templates');
  const isOwnTemplate = (file: ChangedFile): boolean => file.path.startsWith(`${folder}/`);
  const inEdits = changed
    .filter(isOwnTemplate)
    .flatMap(({ text, old = '' }) =>
      text === undefined
        ? []
        : switchesAt(text, [...identifyingLines(text), ...changedLines(old, text).keys()], defaults),
    );
  // Any template may read a value or a definition.
  const isShared = changed.some(
    (file) => chartOf(file.path, scope) && !(isOwnTemplate(file) && isObjectTemplate(file)),
  );
  if (!isShared && !changed.some(({ name }) => recipe.values.includes(name))) return { needed: inEdits, defaults };
  const templates = [...tree.read(tree.realPath(folder) ? tree.filesBelow(folder) : []).values()].map(String);
  const subcharts = dependenciesOf((file) => read(posix.join(chart, file)))
    .flatMap(({ condition }): Switches[] => (condition ? [{ values: { [condition]: true }, apis: {} }] : []))
    .filter((switches) => departures(switches, defaults));
  const inOthers = templates.flatMap((text) => switchesAt(text, identifyingLines(text), defaults));
  return { needed: [...inEdits, ...subcharts, ...inOthers], defaults };
}

/** Keeps the builds that work. Gives those that worked before the change, and no longer do. */
export async function buildOptionalParts(recipe: Recipe, changed: ChangedFile[], builds: Builds): Promise<Attempt[]> {
  const { needed, defaults } = await switchesNeeded(recipe, changed, builds);
  const groups = compatibleGroups(needed);
  const broken: Attempt[] = [];
  for (const [index, group] of groups.entries()) {
    const switches = departures(merged(group), defaults);
    if (!switches || index >= MOST_BUILDS) continue;
    const attempt = await builds.attempt(recipe, switches);
    if (isCompared(attempt)) builds.kept.push(attempt);
    // One of them may need a further value. The others can still be built.
    else if (group.length > 1) groups.push(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
    else if (isBrokenByChange(attempt)) broken.push(attempt);
  }
  return broken;
}

/** A changed line that bears on an upgrade, and that none of the builds ran. Helm tells by stopping at a `fail` put there. */
export async function lineLeftOff(
  file: ChangedFile,
  attempts: Attempt[],
  { renderer }: Builds,
): Promise<number | undefined> {
  const { path, text = '', old } = file;
  const guarded = old === undefined ? [] : riskyLines(old, text).filter((line) => conditionsAt(text, line).length > 0);
  const byConditions = new Map(guarded.map((line) => [conditionsAt(text, line).join('\n'), line]));
  for (const line of [...byConditions.values()].slice(0, MOST_PROBES)) {
    const probed = linesOf(text).map((each, index) => (index === line ? PROBE + each : each));
    let isReached = false;
    for (const { build } of attempts)
      isReached ||=
        (await renderer.build(build, { replacement: { path, text: probed.join('\n') } })).failure !== undefined;
    if (!isReached) return line;
  }
  return undefined;
}

/** `line` counts from 0. Without one, it is the template's first object. */
export function howToSwitchOn(template: string, chart: string, line = identifyingLines(template)[0] ?? 0): string {
  const conditions = conditionsAt(template, line).map(code);
  const which = conditions.length > 0 ? `meets ${list(conditions)}` : 'switches it on';
  return `Write a file of values that ${which}, and add ${code(`{helm: ${chart}, values: [FILE]}`)} to \`render\` in the configuration.`;
}
