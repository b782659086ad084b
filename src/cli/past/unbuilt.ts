// The changed files that take effect only through a build, and what to say of those that went into none.
import { posix } from 'node:path';
import { code } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { isChartFile, isKustomization } from '../../../checks/input/api.ts';
import { objectsIn, unrenderedFiles } from '../../../checks/report/objects.ts';
import type { Recipe } from '../config/config.ts';
import type { Scope } from '../config/scope.ts';
import type { ChangedFile, Changes } from '../disk/changes.ts';
import type { BuildInputs } from '../render/build-inputs.ts';
import { chartOf } from '../render/chart.ts';
import { comparedLines, withoutComments } from '../render/compared-lines.ts';
import type { Gap } from '../render/gap.ts';
import { isOptionalValues } from '../render/recipes.ts';

/** A changed template, value, patch or kustomization. */
export interface SourceChange {
  file: ChangedFile;
  /** `patch` is one that no kustomization uses, and `template` one outside any chart. */
  kind: Recipe['tool'] | 'patch' | 'template';
  /** The input to report it at: itself, or else the kustomization or `Chart.yaml` that reads it. */
  at: string;
  /** It was a manifest that could be judged as it was. */
  wasPlain?: boolean;
}

const REVIEW = 'review the change and ignore this rule for the file in the configuration.';

const KINDS = {
  helm: 'It is part of a Helm chart',
  kustomize: 'It is part of a kustomization',
  patch: 'It is a patch that no kustomization here uses',
  template: 'It is or was a template',
};

export interface Asked {
  scope: Scope;
  /** Today's files, with the kustomizations above them. */
  files: Input[];
  oldFiles: Input[];
  recipes: Recipe[];
}

export function sourceChangesIn(
  { scope, files, oldFiles, recipes }: Asked,
  changes: Changes,
  buildInputs: BuildInputs,
): SourceChange[] {
  const inputs = new Set(files.map(({ name }) => name).filter((name) => scope.includes(name)));
  const readers = new Map(
    recipes.flatMap((recipe) => buildInputs.changedPartsOf(recipe, changes).map((file) => [file, recipe])),
  );
  const inCharts = changes.among([...changes.touched].filter((path) => chartOf(path, scope)));
  const changed = [...new Set([...changes.ofManifests, ...inCharts, ...readers.keys()])];
  const names = new Set(changed.map(({ name }) => name));
  const [now, then] = [files, oldFiles].map((version) =>
    unrenderedFiles(version.filter(({ name }) => names.has(name) || isKustomization(name))),
  );
  return changed.flatMap((file): SourceChange[] => {
    const { path, name, text } = file;
    const reader = readers.get(file);
    const chart = chartOf(path, scope);
    const chartFile = chart === undefined ? '' : scope.nameOf(posix.join(chart, 'Chart.yaml'));
    const isSettings = (each: string): boolean => isKustomization(each) || isChartFile(each);
    const readerFile = reader && [...inputs].find((each) => isSettings(each) && posix.dirname(each) === reader.folder);
    const isOwnPlace =
      text !== undefined && !name.endsWith('.tgz') && scope.includes(name) && (reader || inputs.has(chartFile));
    const at =
      isOwnPlace || inputs.has(name) ? name : inputs.has(chartFile) && scope.includes(name) ? chartFile : readerFile;
    // A set of values that is gone takes its build with it.
    if (at === undefined || (text === undefined && chart !== undefined && isOptionalValues(chart, path))) return [];
    if (chart !== undefined || reader?.tool === 'helm') return [{ file, kind: 'helm', at }];
    const unrendered = now?.get(name) ?? then?.get(name);
    const isPlain = (): boolean => !unrendered && inputs.has(name) && objectsIn({ name, text: text ?? '' }).length > 0;
    if (isKustomization(name) || (reader && !isPlain())) return [{ file, kind: 'kustomize', at }];
    return unrendered ? [{ file, kind: unrendered, at, wasPlain: file.old !== undefined && !then?.has(name) }] : [];
  });
}

/** False where no build could show anything, as for a change to comments. */
export function mayMatter({ file: { text, old, isMoved }, kind, wasPlain }: SourceChange): boolean {
  if (isMoved) return false;
  if (wasPlain) return true;
  if (text === undefined || old === undefined) return kind !== 'patch';
  // Often only the operator itself can render its templates, so the warning has to be rare.
  const essence = kind === 'template' || kind === 'patch' ? comparedLines : withoutComments;
  return essence(text) !== essence(old);
}

function remedyFor({ kind }: SourceChange, isRendered: boolean): string {
  if (kind === 'template')
    return `Give \`--render-command\` a command that prints or writes the finished manifests. If none can, ${REVIEW}`;
  if (kind === 'patch') return `Add it to a kustomization, or ${REVIEW}`;
  return isRendered
    ? 'Under `render` in the configuration, list a chart or a kustomization that uses it.'
    : 'Add `--render`.';
}

function describeChange({ file, at }: SourceChange, ref: string): string {
  const subject = at === file.name ? 'This file' : code(file.name);
  const event = file.text === undefined ? 'was removed' : file.old === undefined ? 'is new' : 'has changed';
  return `${subject} ${event} since ${code(ref)}`;
}

export function unbuiltGap(change: SourceChange, ref: string, isRendered: boolean): Gap {
  const reason = `${describeChange(change, ref)}. ${KINDS[change.kind]}, so the change shows only once both versions are rendered, and was not compared.`;
  return { file: change.at, reason, remedy: remedyFor(change, isRendered) };
}

/** `line` is that of the edit, if it was tried by itself. It counts from 0. */
export function noEffectGap(change: SourceChange, ref: string, line?: number): Gap {
  const what = line === undefined ? 'that' : `the change at its line ${line + 1}`;
  return {
    file: change.at,
    reason: `${describeChange(change, ref)}, but ${what} makes no difference to the output of \`--render-command\`. It may be switched off or not read, so it was not compared.`,
    remedy: `Have the command render it. If the change is meant to have no effect, ${REVIEW}`,
  };
}
