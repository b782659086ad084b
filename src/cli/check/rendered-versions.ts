// Replaces the charts and kustomizations of each version with what they build.
import { join } from 'node:path';
import type { Input } from '../../../checks/index.ts';
import { isKustomization } from '../../../checks/input/api.ts';
import { parseTarget, RELEASES } from '../../../checks/platform/api.ts';
import type { Recipe } from '../config/config.ts';
import { listedRecipes, type Scope } from '../config/scope.ts';
import type { Changes } from '../disk/changes.ts';
import { isBelow } from '../disk/repository.ts';
import { withScratch } from '../disk/scratch.ts';
import { type BuiltHistory, buildHistory } from '../past/built-history.ts';
import { commandGaps } from '../past/command-gaps.ts';
import type { FileChange } from '../past/history.ts';
import type { SourceChange } from '../past/unbuilt.ts';
import type { Progress } from '../progress.ts';
import type { BuildInputs } from '../render/build-inputs.ts';
import { type Base, Builds } from '../render/builds.ts';
import { OldRecipes } from '../render/old-recipes.ts';
import { buildAll, type Outcome, oldFailureGaps } from '../render/plan.ts';
import type { Cluster } from '../render/recipes.ts';
import { type Output, Renderer, type Result } from '../render/renderer.ts';
import type { BuiltOutput } from '../render/source-map.ts';
import { UsageError } from '../terminal.ts';

export interface RenderFlags {
  render?: boolean;
  renderCommand?: string;
  release?: string;
}

/** The targets' files in each version. */
export interface Unrendered {
  scope: Scope;
  buildInputs: BuildInputs;
  today: Input[];
  /** One for each `--since`. */
  bases: { changes: Changes; files: Input[] }[];
  /** All that could be built today. */
  recipes: Recipe[];
  /** What has changed since the last `--since`, and takes a build to compare. */
  sourceChanges: SourceChange[];
  /** For `--history`, from the newest. */
  commits: FileChange[][];
}

export interface Rendered extends Outcome {
  today: Input[];
  bases: Input[][];
  history: BuiltHistory['outputs'];
  outputs: BuiltOutput[];
  /** An output stands for this file of today's. */
  isReplaced(name: string): boolean;
  /** One of today's builds reads it. */
  isBuilt(name: string): boolean;
  /** Those of `sourceChanges` that went into no build, and that no gap speaks of. */
  unbuilt: SourceChange[];
}

/** A Kubernetes version names a cluster without OpenShift's APIs. */
function clusterFor(release = ''): Cluster {
  const target = parseTarget(release);
  const kubernetes = (target ?? RELEASES.at(-1))?.kubernetes ?? '';
  return { kubernetes, isOpenShift: !target || !/^\s*v?1\./.test(release) };
}

/** A configuration that was not valid at the commit counts as today's. */
async function recipesListedAt(changes: Changes, scope: Scope): Promise<Recipe[]> {
  const configs = [...new Set(scope.targets.map(({ config }) => config))].map(async (today) => {
    const [changed] = today.file ? changes.among([scope.pathOf(today.file)]) : [];
    if (!today.file || !changed) return today;
    return (await import('../config/read.ts')).readConfig(today.file, changed.old ?? '').catch(() => today);
  });
  return (await Promise.all(configs)).flatMap(({ recipes = [] }) => recipes);
}

/** Says whether some outputs stand for a file. A kustomization stays, as it tells patches from manifests. */
function replacedBy(results: Result[], { kept }: Builds): (name: string) => boolean {
  const replaced = new Set(results.flatMap(({ outputs, origins }) => [...outputs.map(({ name }) => name), ...origins]));
  const templates = kept.flatMap(({ build }) => (build.tool === 'helm' ? join(build.folder, 'templates') : []));
  const isTemplate = (name: string): boolean => templates.some((folder) => isBelow(folder, name));
  return (name) => !isKustomization(name) && !name.endsWith('Chart.yaml') && (replaced.has(name) || isTemplate(name));
}

function outputsOf(results: Result[]): Output[] {
  return results.flatMap(({ outputs }) => outputs);
}

/** The builds that are gone, and that none of today's continues. Their objects may have moved to plain files or another tool. */
async function buildGone({ changes, recipes }: Base, { kept, renderer }: Builds): Promise<Result[]> {
  const continued = new Set(kept.map(({ recipe }) => recipes.of(recipe)?.folder));
  const results: Result[] = [];
  for (const recipe of recipes.goneUsual.filter(
    ({ folder }) => !continued.has(folder) && renderer.scope.includes(folder),
  ))
    results.push(await renderer.build(recipe, { commit: changes.commit }));
  return results;
}

/** One base as it is compared: its outputs, and the `files` that none stands for. `plain` are today's that none stands for. */
async function renderBase(
  index: number,
  files: Input[],
  plain: Input[],
  builds: Builds,
  flags: RenderFlags,
): Promise<{ inputs: Input[]; made?: Result }> {
  const { kept, renderer } = builds;
  const base = builds.bases[index] as Base;
  const made = flags.renderCommand ? await renderer.runCommand(flags.renderCommand, base.changes.commit) : undefined;
  const others = [...(flags.render ? await buildGone(base, builds) : []), ...(made ? [made] : [])];
  const olds = kept.flatMap((attempt) => attempt.olds[index] ?? []);
  // A file that joined or left a build must not be compared with what the build makes of it.
  const isSource = replacedBy(
    [...olds, ...kept.flatMap((attempt) => (attempt.olds[index] ? attempt.now : []))],
    builds,
  );
  const isOthers = replacedBy(others, builds);
  const stillPlain = new Set(plain.map(({ name }) => name));
  const rest = files.filter(({ name }) => !isOthers(name) && (stillPlain.has(name) || !isSource(name)));
  return { inputs: [...outputsOf([...olds, ...others]), ...rest], made };
}

async function buildsFor(renderer: Renderer, { scope, buildInputs, bases }: Unrendered): Promise<Builds> {
  const all: Base[] = [];
  for (const { changes, files } of bases) {
    const lists = { now: listedRecipes(scope) ?? [], before: await recipesListedAt(changes, scope) };
    all.push({ changes, recipes: new OldRecipes(changes.commit, scope, files, lists) });
  }
  return new Builds(renderer, buildInputs, all);
}

async function renderWith(
  builds: Builds,
  versions: Unrendered,
  flags: RenderFlags,
  progress: Progress,
): Promise<Rendered> {
  const { scope, buildInputs, today, commits } = versions;
  const { kept, renderer } = builds;
  const asked = (files: Input[] = []): Input[] => files.filter(({ name }) => scope.includes(name));
  const plan = { files: asked(today), oldFiles: asked(versions.bases.at(-1)?.files), listed: listedRecipes(scope) };
  const { gaps, messages } = flags.render ? await buildAll(plan, builds) : { gaps: [], messages: [] };
  const history = await buildHistory(commits, builds, progress);
  const made = flags.renderCommand ? await renderer.runCommand(flags.renderCommand) : undefined;
  if (made?.failure) throw new UsageError(made.failure.reason);

  const results = [...kept.map(({ now }) => now), ...(made ? [made] : [])];
  const isReplaced = replacedBy(results, builds);
  const plain = today.filter(({ name }) => !isReplaced(name));
  const bases: Input[][] = [];
  let madeBefore: Result | undefined;
  for (const [index, { files }] of versions.bases.entries()) {
    const base = await renderBase(index, files, plain, builds, flags);
    gaps.push(...oldFailureGaps(made?.outputs[0]?.name ?? '', [base.made]));
    bases.push(base.inputs);
    madeBefore = base.made;
  }
  const unbuilt = versions.sourceChanges.filter(
    ({ file }) => !builds.reads(file) && !gaps.some((gap) => gap.file === file.name),
  );
  const commit = versions.bases.at(-1)?.changes.commit;
  const runs =
    flags.renderCommand && commit && made?.outputs.length && madeBefore
      ? { command: flags.renderCommand, commit, now: made, before: madeBefore }
      : undefined;
  if (runs) gaps.push(...(await commandGaps(unbuilt, runs, renderer, progress)));
  const oldTexts = new Map(bases.at(-1)?.map(({ name, text }) => [name, text]));
  const changedIn = new Map(kept.flatMap(({ now, changed }) => now.outputs.map((output) => [output, changed])));
  const outputs = outputsOf(results);
  return {
    today: [...outputs, ...plain],
    bases,
    history: history.outputs,
    outputs: outputs.map((output) => ({
      ...output,
      old: oldTexts.get(output.name),
      changedFiles: changedIn.get(output) ?? [],
    })),
    gaps: [...gaps, ...history.gaps],
    messages,
    isReplaced,
    isBuilt: (name) => kept.some(({ recipe }) => buildInputs.filesReadBy(recipe).has(scope.pathOf(name))),
    unbuilt: runs ? [] : unbuilt,
  };
}

export function renderVersions(versions: Unrendered, flags: RenderFlags, progress: Progress): Promise<Rendered> {
  progress.show('Rendering…');
  return withScratch(async (scratch) => {
    const renderer = new Renderer(versions.scope, clusterFor(flags.release), scratch);
    return renderWith(await buildsFor(renderer, versions), versions, flags, progress);
  });
}
