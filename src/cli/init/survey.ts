// Names an applier only where the repository shows that it applies those very files.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { groupBy, list } from '../../../checks/core/api.ts';
import type { Applier, Input } from '../../../checks/index.ts';
import { isKustomization } from '../../../checks/input/api.ts';
import type { Recipe } from '../config/config.ts';
import { isBelow } from '../disk/repository.ts';
import { usualRecipes } from '../render/recipes.ts';
import { appliedByLibraryGo } from './library-go.ts';

/** Files or folders of manifests, with what applies them and how the repository shows that. */
export interface AppliedPaths {
  paths: string[];
  applier: Applier;
  because: string;
}

export interface Survey {
  appliers: AppliedPaths[];
  recipes: (Recipe & { because: string })[];
}

const RELEASE_ANNOTATION = /^ +["']?include\.release\.openshift\.io\//m;

function isManifest({ name, text }: Input): boolean {
  return /\.ya?ml$/.test(name) && !isKustomization(name) && /^kind:/m.test(text);
}

/** The files, but a folder in place of those that are all of its manifests. */
function shortestPaths(names: string[], files: Input[]): string[] {
  const chosen = new Set(names);
  const others = files.filter((file) => isManifest(file) && !chosen.has(file.name));
  const folders = [...new Set(names.map((name) => posix.dirname(name)))].filter(
    (folder) => folder !== '.' && !others.some(({ name }) => isBelow(folder, name)),
  );
  const paths = [...folders, ...chosen];
  return paths.filter((path) => !folders.some((folder) => folder !== path && isBelow(folder, path))).sort();
}

function byLibraryGo(files: Input[]): AppliedPaths[] {
  return [...groupBy(appliedByLibraryGo(files), ({ goFile }) => goFile)].map(([goFile, applied]) => ({
    paths: shortestPaths(
      applied.map(({ name }) => name),
      files,
    ),
    applier: 'library-go',
    because: `${goFile} gives them to ${list([...new Set(applied.map(({ call }) => call))], 'and', 3)}`,
  }));
}

function bundleFolders(files: Input[]): string[] {
  return files
    .filter(
      ({ name, text }) =>
        /(?:^|\/)metadata\/annotations\.ya?ml$/.test(name) && text.includes('operatorframework.io.bundle'),
    )
    .map(({ name }) => posix.dirname(posix.dirname(name)));
}

/** Bundles and embedded assets often hold copies from a release, annotations and all. `claimed` are their paths. */
function byRelease(files: Input[], claimed: string[]): AppliedPaths[] {
  const embedding = files.filter(({ text }) => /^\/\/go:embed /m.test(text)).map(({ name }) => posix.dirname(name));
  const isFree = (folder: string): boolean => !claimed.some((path) => isBelow(path, folder) || isBelow(folder, path));
  const folders = [...groupBy(files, ({ name }) => posix.dirname(name)).keys()].flatMap((folder) => {
    const below = files.filter(({ name }) => isBelow(folder, name));
    if (!isFree(folder)) return [];
    if (below.some(({ name }) => name === posix.join(folder, 'image-references')))
      return [{ folder, because: 'it holds image-references, as the manifests of an OpenShift release do' }];
    const manifests = below.filter(isManifest);
    const isAnnotated =
      manifests.some(({ name }) => posix.dirname(name) === folder) &&
      manifests.every(({ text }) => RELEASE_ANNOTATION.test(text));
    const isSource = embedding.some((each) => isBelow(each, folder)) || below.some(({ name }) => isKustomization(name));
    return isAnnotated && !isSource && bundleFolders(files).length === 0
      ? [{ folder, because: 'each of its manifests has an include.release.openshift.io annotation' }]
      : [];
  });
  return folders
    .filter(({ folder }) => !folders.some((above) => above.folder !== folder && isBelow(above.folder, folder)))
    .map(({ folder, because }) => ({ paths: [folder], applier: 'cvo', because }));
}

function withApplier(recipe: Recipe, makefile: string): Survey['recipes'][number] {
  if (recipe.tool === 'helm')
    return {
      ...recipe,
      applier: 'helm',
      because: 'it is a chart. For a release that Helm 4 installed, write helm-server-side',
    };
  const applies = makefile
    .split('\n')
    .filter((line) => /^\t(?!\s*#)(?:.*kustomize.*\|.* apply |.* apply .*-k )/i.test(line))
    .filter((line) => line.split(/[\s"']+/).some((word) => word && posix.join(word, '.') === recipe.folder));
  const appliers = new Set(
    applies.map((line): Applier => (/--server-side(?!=false)/.test(line) ? 'server-side' : 'client-side')),
  );
  const [applier] = appliers;
  return appliers.size === 1
    ? { ...recipe, applier, because: 'the Makefile applies this folder so' }
    : { ...recipe, because: 'add `applier:` to say what applies it' };
}

/** `files` are named from `root`. */
export function survey(files: Input[], root: string): Survey {
  const embedded = byLibraryGo(files);
  const bundles = bundleFolders(files).map(
    (folder): AppliedPaths => ({
      paths: [posix.join(folder, folder === '.' ? 'manifests' : '')],
      applier: 'olm',
      because: 'its metadata/annotations.yaml makes it a bundle',
    }),
  );
  const claimed = [...embedded, ...bundles].flatMap(({ paths }) => paths);
  const makefile = existsSync(join(root, 'Makefile')) ? readFileSync(join(root, 'Makefile'), 'utf8') : '';
  return {
    appliers: [...embedded, ...byRelease(files, claimed), ...bundles],
    recipes: usualRecipes(files).map((recipe) => withApplier(recipe, makefile.replaceAll(/\\\r?\n/g, ' '))),
  };
}
