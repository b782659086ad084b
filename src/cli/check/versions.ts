// Puts together the versions of the files that `--since`, `--history` and `--render` ask for.
import { posix } from 'node:path';
import type { Finding, Input, Report } from '../../../checks/index.ts';
import { listedRecipes, type Scope, scopesOf } from '../config/scope.ts';
import type { Target } from '../config/targets.ts';
import { Changes } from '../disk/changes.ts';
import { Commit } from '../disk/commit.ts';
import { isBelow } from '../disk/repository.ts';
import { withoutDeletedSamples } from '../past/deleted-samples.ts';
import { mainLine, readHistory } from '../past/history.ts';
import { shallowGaps, unbuiltHistoryGaps } from '../past/history-gaps.ts';
import { comparable, filesAt } from '../past/since.ts';
import { linkGaps, pipedGaps, submoduleGaps, unreadableGaps } from '../past/since-gaps.ts';
import { mayMatter, sourceChangesIn, unbuiltGap } from '../past/unbuilt.ts';
import { needlessOldCrds } from '../past/unchanged-crds.ts';
import type { Progress } from '../progress.ts';
import { BuildInputs } from '../render/build-inputs.ts';
import type { Gap } from '../render/gap.ts';
import { possibleRecipes } from '../render/recipes.ts';
import { SourceMap } from '../render/source-map.ts';
import { type Rendered, type RenderFlags, renderVersions, type Unrendered } from './rendered-versions.ts';

export interface VersionFlags extends RenderFlags {
  since?: string[];
  history?: boolean;
  newOnly?: boolean;
  previous?: string[];
  live?: string[];
}

export interface Versions {
  /** What to judge. */
  current: Input[];
  /** What came before it, oldest first. */
  previous: Input[];
  /** The last `--since`, as it would have been judged in its day. */
  base: Input[];
  notCompared: Gap[];
  /** Files that findings may point at, and that are no inputs. */
  sources: Input[];
  /** What to tell the user, on standard error. */
  messages: string[];
  /** `older` are the findings that `--new-only` left out. */
  relocate(report: Report, older: Finding[]): Report;
}

function asTheyAre({ today, bases, sourceChanges }: Unrendered): Rendered {
  const nothing = { history: new Map(), outputs: [], gaps: [], messages: [] };
  return {
    ...nothing,
    today,
    bases: bases.map(({ files }) => files),
    isReplaced: () => false,
    isBuilt: () => false,
    unbuilt: sourceChanges,
  };
}

/** Each file that changed since the last `--since` went into a build, is judged as it is, or has a gap. */
async function accountForChanges(
  versions: Unrendered,
  rendered: Rendered,
  flags: VersionFlags,
): Promise<{ current: Input[]; gaps: Gap[] }> {
  const { scope, buildInputs, today, bases, recipes, sourceChanges } = versions;
  const base = bases.at(-1);
  if (!base) return { current: rendered.today, gaps: [] };
  const { changes } = base;
  const { ref } = changes.commit;
  const isBuilt = (path: string): boolean => recipes.some((recipe) => buildInputs.filesReadBy(recipe).reaches(path));
  // What Helm and kustomize print is known to parse.
  const built = new Set(rendered.outputs.flatMap(({ name, documents }) => (documents.length > 0 ? name : [])));
  const mayNotParse = ({ name }: Input): boolean => !built.has(name);
  const gaps = [
    ...pipedGaps(today, rendered.bases.at(-1) ?? [], ref),
    ...bases.flatMap((each, index) =>
      unreadableGaps(rendered.today, rendered.bases[index]?.filter(mayNotParse) ?? [], each.changes.commit.ref),
    ),
    ...(await submoduleGaps(changes, scope, isBuilt)),
    ...(await linkGaps(changes, scope)),
    ...rendered.unbuilt.filter(mayMatter).map((each) => unbuiltGap(each, ref, flags.render ?? false)),
  ];
  const needsBuild = new Set(sourceChanges.map(({ file }) => file.name));
  const oldTexts = new Map(rendered.bases.at(-1)?.map(({ name, text }) => [name, text]));
  const moved = new Set(changes.ofManifests.flatMap(({ name, isMoved }) => (isMoved ? name : [])));
  const isChanged = ({ name, text }: Input): boolean =>
    oldTexts.get(name) !== text && !needsBuild.has(name) && !moved.has(name);
  return { current: rendered.today.map((input) => (isChanged(input) ? { ...input, changed: true } : input)), gaps };
}

/** A finding needs its file among the inputs. A walk leaves out `_helpers.tpl`, and an output takes its template's place. */
function placesFor(gaps: Gap[], inputs: Input[], changes: Changes | undefined, scope: Scope): Input[] {
  const known = new Set(inputs.map(({ name }) => name));
  const names = new Set(gaps.flatMap(({ file }) => (file === '' || known.has(file) ? [] : file)));
  return [...names].map((name) => {
    const [changed] = changes?.among([posix.join(scope.pathOf(posix.dirname(name)), posix.basename(name))]) ?? [];
    return { name, text: changed?.text ?? '', discovered: true };
  });
}

async function versionsIn(scope: Scope, today: Input[], flags: VersionFlags, progress: Progress): Promise<Versions> {
  const bases: Unrendered['bases'] = [];
  for (const ref of new Set(flags.since)) {
    const changes = new Changes(new Commit(scope.root, ref), (path) => scope.nameOf(path));
    bases.push({ changes, files: await filesAt(changes, scope, today) });
  }
  if (flags.history) progress.show('Listing the commits…');
  const commits = flags.history ? mainLine(scope.root, flags.since?.[0] ?? 'HEAD') : [];
  const buildInputs = new BuildInputs(scope);
  const last = bases.at(-1);
  const asked = last ? today.filter(({ name }) => scope.includes(name)) : [];
  const recipes = [...(listedRecipes(scope) ?? []), ...possibleRecipes(asked).map(({ recipe }) => recipe)];
  const sourceChanges = last
    ? sourceChangesIn({ scope, files: today, oldFiles: last.files, recipes }, last.changes, buildInputs)
    : [];
  const versions = { scope, buildInputs, today, bases, recipes, sourceChanges, commits };
  const rendered =
    flags.render || flags.renderCommand ? await renderVersions(versions, flags, progress) : asTheyAre(versions);

  const history = flags.history ? await readHistory(commits, scope, rendered, progress) : [];
  const atBases = rendered.bases.flatMap((files, index) =>
    comparable(files, rendered.today).map(
      (file): Input => ({ ...file, role: 'previous', revision: bases[index]?.changes.commit.ref }),
    ),
  );
  const { current, gaps } = await accountForChanges(versions, rendered, flags);
  const notCompared = [
    ...(flags.history ? shallowGaps(scope, today) : []),
    ...(flags.history && !flags.render ? unbuiltHistoryGaps(today, history) : []),
    ...rendered.gaps,
    ...gaps,
  ];
  const isOneStep = bases.length === 1 && !flags.history && !flags.previous && !flags.live;
  const needless = flags.newOnly && isOneStep ? needlessOldCrds(atBases, current) : new Set();
  const map = await SourceMap.of(rendered.outputs, rendered.isBuilt);
  // What a build has always left unjudged is an older finding.
  const changedOutputs = new Set(rendered.outputs.flatMap(({ name, text, old }) => (text === old ? [] : name)));
  return {
    current: [...current, ...placesFor(notCompared, current, bases.at(-1)?.changes, scope)],
    previous: [
      ...withoutDeletedSamples(history, [...current, ...atBases]),
      ...atBases.filter((input) => !needless.has(input)),
    ],
    base: (rendered.bases.at(-1) ?? []).map((input) =>
      changedOutputs.has(input.name) ? { ...input, changed: true } : input,
    ),
    notCompared,
    sources: map.sources,
    messages: rendered.messages,
    relocate: (report, older) => map.relocate(report, older),
  };
}

export async function readVersions(
  targets: Target[],
  files: Input[],
  flags: VersionFlags,
  progress: Progress,
): Promise<Versions> {
  const flagForGit = flags.since ? '--since' : flags.history ? '--history' : flags.renderCommand && '--render-command';
  const scopes = scopesOf(targets, flagForGit);
  const scopeOf = ({ name }: Input): Scope | undefined =>
    scopes.find((scope) => scope.targets.some(({ folder }) => isBelow(folder, name))) ?? scopes[0];
  const all: Versions[] = [];
  for (const scope of scopes) {
    const own = files.filter((file) => scopeOf(file) === scope);
    all.push(await versionsIn(scope, own, flags, progress));
  }
  return {
    current: all.flatMap(({ current }) => current),
    previous: all.flatMap(({ previous }) => previous),
    base: all.flatMap(({ base }) => base),
    notCompared: all.flatMap(({ notCompared }) => notCompared),
    sources: all.flatMap(({ sources }) => sources),
    messages: all.flatMap(({ messages }) => messages),
    relocate: (report, older) => all.reduce((moved, { relocate }) => relocate(moved, older), report),
  };
}
