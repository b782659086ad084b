// A changed value was not compared where a part of the chart that no build ran reads it.
import { posix } from 'node:path';
import { code } from '../../../checks/core/api.ts';
import { isChartFile } from '../../../checks/input/api.ts';
import type { ChangedFile } from '../disk/changes.ts';
import { WorkingTree } from '../disk/snapshot.ts';
import type { Attempt, Builds } from './builds.ts';
import { filesInFolder, templatesOf } from './chart.ts';
import { isComparedWhole, isImmutable, mayBeCompared } from './compared-lines.ts';
import { dependenciesOf } from './dependencies.ts';
import { withEachEditUndone } from './edits.ts';
import { withoutEffect } from './effects.ts';
import { type Probe, probeFor } from './probe.ts';
import { asSettings, settingsIn } from './settings.ts';
import { type Condition, pointBefore } from './template-actions.ts';
import { keysReadIn, type Step, type Use, useFinder } from './value-uses.ts';

const WORKLOAD = /^kind: *["']?(?:Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|\{\{)/m;
const FILE_AS_TEMPLATE = /\btpl\b.*\.Files\b/;

/** Why a change was not compared, in words that follow "but", and the conditions that kept it off. */
export interface Miss {
  what: string;
  conditions: Condition[];
}

/** Each scalar, by its key as JSON. */
function scalarsOf(value: unknown, key: string[] = []): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[JSON.stringify(key), value]];
  return Object.entries(asSettings(value)).flatMap(([step, each]) => scalarsOf(each, [...key, step]));
}

function changedKeys(old: string, text: string): string[][] {
  const [before, now] = [new Map(scalarsOf(settingsIn(old, true))), new Map(scalarsOf(settingsIn(text, true)))];
  const keys = [...new Set([...now.keys(), ...before.keys()])];
  const changed = keys.filter((key) => before.get(key) !== now.get(key)).map((key): string[] => JSON.parse(key));
  // With `tpl`, a value is itself a template that reads others.
  const readers = [...now].filter(([, value]) => changed.some((key) => keysReadIn(String(value), key).length > 0));
  return [...changed, ...readers.map(([key]): string[] => JSON.parse(key))];
}

function isInFixedSelector({ steps, field }: Use): boolean {
  const texts = steps.map(({ template }) => template.text);
  // A Service's selector, for one, may change.
  return isImmutable(field) && texts.some((text) => WORKLOAD.test(text));
}

function isInComparedField({ steps, field }: Use): boolean {
  return mayBeCompared(field) || steps.some(({ template }) => isComparedWhole(template.text));
}

async function stepNotRun({ steps }: Use, probe: Probe): Promise<Step | undefined> {
  for (const step of steps.toReversed()) if (!(await probe(step.template, pointBefore(step.action)))) return step;
  return undefined;
}

/** Each use in a selector has to run. Of the others, one is enough to show what the value does. */
async function stepMissed(uses: Use[], probe: Probe): Promise<Step | undefined> {
  for (const use of uses.filter(isInFixedSelector)) {
    const step = await stepNotRun(use, probe);
    if (step) return step;
  }
  const compared = uses.find(isInComparedField);
  if (!compared) return undefined;
  for (const use of uses) if (!(await stepNotRun(use, probe))) return undefined;
  return stepNotRun(compared, probe);
}

/** The keys below which a chart's values go to its subcharts. */
function subchartKeys(chart: string, tree: WorkingTree): Set<string> {
  const unpacked = filesInFolder(posix.join(chart, 'charts'), tree)
    .filter(isChartFile)
    .map((path) => String(settingsIn(tree.readFile(path)).name));
  const listed = dependenciesOf((file) => tree.readFile(posix.join(chart, file))).map(({ alias }) => alias);
  const names = [...unpacked, ...listed];
  return new Set(names.length > 0 ? [...names, 'global'] : []);
}

/** A key that `isHidden` may be read where it cannot be followed, as in an archive, so it has to show its effect. */
async function missInEffects(
  { path, name, text = '', old = '' }: ChangedFile,
  isHidden: (key: string[]) => boolean,
  attempts: Attempt[],
  { renderer }: Builds,
): Promise<Miss | undefined> {
  const keyIn = (undone: string): string[] | undefined => changedKeys(undone, text).find(isHidden);
  if (!keyIn(old)) return undefined;
  let trials = withEachEditUndone(old, text, (undone) => keyIn(undone) !== undefined).map((edit) => ({
    ...edit,
    path,
    name,
  }));
  for (const { build, now } of attempts)
    trials = await withoutEffect(trials, now, (replacement) => renderer.build(build, { replacement }));
  const key = trials[0] && keyIn(trials[0].text);
  return key && { what: `${code(key.join('.'))} made no difference to the output`, conditions: [] };
}

/** `chart` is the path of the one whose values the file holds, and `attempts` are the builds that read the file. */
export async function missInValues(
  file: ChangedFile,
  chart: string,
  attempts: Attempt[],
  builds: Builds,
): Promise<Miss | undefined> {
  const { renderer } = builds;
  if (file.old === undefined) return undefined;
  const templates = templatesOf(chart, renderer.scope).filter(({ path }) => !path.endsWith('/NOTES.txt'));
  const [usesOf, probe] = [useFinder(templates), probeFor(attempts, renderer)];
  for (const key of changedKeys(file.old, file.text ?? '')) {
    const step = await stepMissed(usesOf(key), probe);
    if (!step) continue;
    const place = `${renderer.scope.nameOf(step.template.path)}:${step.action.line + 1}`;
    return {
      what: `${code(key.join('.'))} is read at ${code(place)}, which rendered nothing`,
      conditions: pointBefore(step.action).conditions,
    };
  }
  const subcharts = subchartKeys(chart, new WorkingTree(renderer.scope.root));
  // A library chart's definitions, and a file that is given to `tpl`, read this chart's own values.
  const hasOtherTemplates = subcharts.size > 0 || templates.some(({ text }) => FILE_AS_TEMPLATE.test(text));
  const isHidden = (key: string[]): boolean =>
    subcharts.has(key[0] ?? '') || (hasOtherTemplates && usesOf(key).length === 0);
  return missInEffects(file, isHidden, attempts, builds);
}
