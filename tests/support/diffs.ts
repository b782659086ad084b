import { createHash } from 'node:crypto';
import { structuredPatch } from 'diff';

export const WHOLE_FILE = 100_000;

function blobId(text: string): string {
  return createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex')
    .slice(0, 7);
}

/** As git prints it, with the last top-level line above each hunk after its `@@`. An empty side is no file. */
export function gitDiff(path: string, old: string, next: string, context: number, oldPath = path): string {
  const lines = old.split('\n');
  const range = (start: number, length: number): string => `${length === 0 ? start - 1 : start},${length}`;
  const hunks = structuredPatch('', '', old, next, '', '', { context }).hunks.map((hunk) => {
    const heading = lines.slice(0, Math.max(0, hunk.oldStart - 1)).findLast((line) => /^[A-Za-z]/.test(line)) ?? '';
    const header = `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@ ${heading}`;
    return `${header.trimEnd()}\n${hunk.lines.join('\n')}\n`;
  });
  return [
    `diff --git a/${oldPath} b/${path}\n`,
    `index ${old ? blobId(old) : '0000000'}..${next ? blobId(next) : '0000000'} 100644\n`,
    `--- ${old ? `a/${oldPath}` : '/dev/null'}\n+++ ${next ? `b/${path}` : '/dev/null'}\n`,
    ...hunks,
  ].join('');
}
