// A chart's defaults leave parts of it off. A change to those is compared in a build that switches them on.
import { posix } from 'node:path';
import { apisServedOn } from '../../../checks/platform/api.ts';
import type { Recipe } from '../config/config.ts';
import type { ChangedFile } from '../disk/changes.ts';
import { WorkingTree } from '../disk/snapshot.ts';
import { type Attempt, type Builds, isBrokenByChange, isCompared } from './builds.ts';
import { chartOf, identifyingLines, isObjectTemplate, templatesOf } from './chart.ts';
import { dependenciesOf } from './dependencies.ts';
import { changedLines } from './edits.ts';
import type { Switches } from './recipes.ts';
import { settingsIn } from './settings.ts';
import { compatibleGroups, type Defaults, departures, merged, switchesAt } from './switches.ts';

const MOST_BUILDS = 24;

async function switchesNeeded(
  recipe: Recipe,
  changed: ChangedFile[],
  { renderer }: Builds,
): Promise<{ needed: Switches[]; defaults: Defaults }> {
  const { scope, cluster } = renderer;
  const tree = new WorkingTree(scope.root);
  const chart = scope.pathOf(recipe.folder);
  const defaults = {
    values: [posix.join(chart, 'values.yaml'), ...recipe.values.map((name) => scope.pathOf(name))].map((path) =>
      settingsIn(tree.readFile(path), true),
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
  const subcharts = dependenciesOf((file) => tree.readFile(posix.join(chart, file)))
    .flatMap(({ condition }): Switches[] => (condition ? [{ values: { [condition]: true }, apis: {} }] : []))
    .filter((switches) => departures(switches, defaults));
  const inOthers = templatesOf(chart, scope).flatMap(({ text }) => switchesAt(text, identifyingLines(text), defaults));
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
