// The files of a chart.
import { posix } from 'node:path';
import { linesOf } from '../../../checks/report/text-lines.ts';
import type { Scope } from '../config/scope.ts';
import { foldersAbove, WorkingTree } from '../disk/snapshot.ts';
import { isOptionalValues } from './recipes.ts';

export interface Template {
  /** From the repository's root. */
  path: string;
  text: string;
}

const CHART_PART =
  /^(?:templates\/(?!NOTES\.txt$).*|charts\/[^/]*\.tgz|(?:values|Chart|requirements)\.yaml|\.helmignore)$/;

/** The chart that a file is a template, an archive or a setting of. Other files, such as a README, are no part. */
export function chartOf(path: string, { root }: Scope): string | undefined {
  const tree = new WorkingTree(root);
  return foldersAbove(path).findLast((folder) => {
    const isPart = CHART_PART.test(posix.relative(folder, path)) || isOptionalValues(folder, path);
    return isPart && tree.realPath(posix.join(folder, 'Chart.yaml'));
  });
}

/** None if the path leads to no folder. */
export function filesInFolder(path: string, tree: WorkingTree): string[] {
  const folder = tree.realPath(path);
  return folder && tree.isFolder(folder) ? tree.filesBelow(folder) : [];
}

/** `chart` is a path from the root. */
export function templatesOf(chart: string, { root }: Scope): Template[] {
  const tree = new WorkingTree(root);
  const files = tree.read(filesInFolder(posix.join(chart, 'templates'), tree));
  return [...files].map(([path, content]) => ({ path, text: String(content) }));
}

/** A template that is meant to give objects, and not only definitions for others. */
export function isObjectTemplate({ path, text }: { path: string; text: string | undefined }): boolean {
  if (text === undefined || !/(?:^|\/)templates\/(?:.*\/)?[^_/][^/]*$/.test(path)) return false;
  return !path.endsWith('/NOTES.txt') && (/^kind:/m.test(text) || !/\{\{-?\s*define\b/.test(text));
}

/** Where an object or its selector is written. Lines count from 0. */
export function identifyingLines(template: string): number[] {
  return linesOf(template).flatMap((line, index) => (/^kind:|^ +selector:/.test(line) ? index : []));
}
