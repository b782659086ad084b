import { posix } from 'node:path';
import type { Input } from '../../../checks/index.ts';
import { isChartFile, isKustomization } from '../../../checks/input/api.ts';
import type { Recipe } from '../config/config.ts';
import { isBelow } from '../disk/repository.ts';
import { settingsIn } from './settings.ts';

/** What a chart is told that it runs on. */
export interface Cluster {
  kubernetes: string;
  isOpenShift: boolean;
}

/** Departures from a chart's values and from the cluster's APIs, which switch a part of the chart on. */
export interface Switches {
  values: Record<string, string | boolean>;
  /** Whether each is served. */
  apis: Record<string, boolean>;
}

export interface Build extends Recipe {
  switches?: Switches;
}

const VALUES_FILE = /^(?:values[^/]*|[^/]*[-_.]values|ci\/[^/]*)\.ya?ml$/;

export function describe({ tool, folder, values, name, namespace, switches }: Build): string {
  return [
    tool === 'helm' ? 'helm template' : 'kustomize build',
    ...(name ? [name] : []),
    folder,
    ...values,
    ...(namespace ? [`--namespace ${namespace}`] : []),
    ...Object.entries(switches?.values ?? {}).map(([key, value]) => `--set ${key}=${value}`),
    ...Object.entries(switches?.apis ?? {}).map(([api, isServed]) => `${isServed ? 'with' : 'without'} ${api}`),
  ].join(' ');
}

/** A file of values that Helm reads only when it is given with `--values`. */
export function isOptionalValues(chart: string, file: string): boolean {
  const path = posix.relative(chart, file);
  return path !== 'values.yaml' && VALUES_FILE.test(path);
}

function recipeOf(tool: Recipe['tool'], folder: string, ...values: string[]): Recipe {
  return { tool, folder, values };
}

function charts(inputs: Input[]): string[] {
  const files = inputs.filter((input) => isChartFile(input.name));
  const folders = files
    .filter(({ text }) => settingsIn(text).type !== 'library')
    .map(({ name }) => posix.dirname(name));
  return folders.filter((folder) => !folders.some((parent) => isBelow(posix.join(parent, 'charts'), folder)));
}

/** `isTop`: no other kustomization builds on it. A component cannot be built alone, and is left out. */
function kustomizations(inputs: Input[]): { folder: string; isTop: boolean }[] {
  const files = inputs.filter(({ name }) => isKustomization(name));
  const all = files.map(({ name, text }) => ({ folder: posix.dirname(name), settings: settingsIn(text) }));
  const bases = new Set(
    all.flatMap(({ folder, settings: { resources, bases, components } }) =>
      [resources, bases, components]
        .flat()
        .flatMap((base) => (typeof base === 'string' ? posix.join(folder, base, '.') : [])),
    ),
  );
  return all
    .filter(({ settings }) => settings.kind !== 'Component')
    .map(({ folder }) => ({ folder, isTop: !bases.has(folder) }));
}

/** What `--render` always builds: each chart, and each kustomization at the top. Of kubebuilder's `config/`, only `default`. */
export function usualRecipes(inputs: Input[]): Recipe[] {
  const all = kustomizations(inputs);
  const deployed = all.map(({ folder }) => folder).filter((folder) => /(?:^|\/)config\/default$/.test(folder));
  const tops = all
    .filter(({ folder, isTop }) => isTop && !deployed.some((each) => isBelow(posix.dirname(each), folder)))
    .map(({ folder }) => folder);
  return [
    ...[...deployed, ...tops].map((folder) => recipeOf('kustomize', folder)),
    ...charts(inputs).map((folder) => recipeOf('helm', folder)),
  ];
}

/** All that can be built. `isDeployable` if someone may well install it as it is, and not only as part of another. */
export function possibleRecipes(inputs: Input[]): { recipe: Recipe; isDeployable: boolean }[] {
  return [
    // operator-sdk turns `config/manifests` into a bundle, which is checked as one.
    ...kustomizations(inputs).map(({ folder, isTop }) => ({
      recipe: recipeOf('kustomize', folder),
      isDeployable: isTop && !/(?:^|\/)config\/manifests$/.test(folder),
    })),
    ...charts(inputs).flatMap((folder) => [
      { recipe: recipeOf('helm', folder), isDeployable: true },
      ...inputs
        .filter(({ name }) => isOptionalValues(folder, name))
        .map(({ name }) => ({ recipe: recipeOf('helm', folder, name), isDeployable: posix.dirname(name) === folder })),
    ]),
  ];
}
