import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { nameOf, STDIN_NAME } from '../disk/files.ts';
import { reasonOf, UsageError } from '../terminal.ts';
import type { Config } from './config.ts';

/** One path of the command line. */
export interface Target {
  name: string;
  kind: 'file' | 'folder' | 'stdin';
  /** Standard input holds its text. With `--stdin-filename`, it is a `file` all the same. */
  isPiped: boolean;
  /** The folder itself, the file's folder, or the current one. */
  folder: string;
  config: Config;
}

function kindOf(path: string): Target['kind'] {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

function existingFolderOf(name: string): string {
  return existsSync(dirname(name)) ? dirname(name) : existingFolderOf(dirname(name));
}

export async function findTargets(
  paths: string[],
  configFor: (folder: string) => Promise<Config>,
  stdinFilename?: string,
): Promise<Target[]> {
  const targets: Target[] = [];
  for (const path of paths) {
    const isPiped = path === '-';
    const kind = !isPiped ? kindOf(path) : stdinFilename ? 'file' : 'stdin';
    const name = nameOf(isPiped ? stdinFilename || STDIN_NAME : path);
    const folder = kind === 'folder' ? name : existingFolderOf(name);
    targets.push({ name, kind, isPiped, folder, config: await configFor(folder) });
  }
  // Piped text takes the place of the file of its name.
  return targets.filter(
    ({ name, isPiped }) => isPiped || !targets.some((other) => other.isPiped && other.name === name),
  );
}
