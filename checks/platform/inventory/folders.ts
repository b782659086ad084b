import type { Source } from '../../core/source.ts';

/** From the root, which is empty, to the file's own folder. */
export function foldersAbove({ folder }: Source): string[] {
  return ['', ...Array.from(folder.matchAll(/\//g), ({ index }) => folder.slice(0, index + 1))];
}
