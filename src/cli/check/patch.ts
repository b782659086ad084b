import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { createTwoFilesPatch, diffLines, FILE_HEADERS_ONLY } from 'diff';
import { count } from '../../../checks/core/api.ts';
import type { Input } from '../../../checks/index.ts';
import { secretLineFinder } from '../../../checks/report/secrets.ts';
import { nameOf } from '../disk/files.ts';
import { isBelow, repositoryOf } from '../disk/repository.ts';

const CONTEXT_LINES = 3;

export interface Change {
  before: Input;
  after: Input;
}

export interface Patch {
  diff: string;
  /** What to tell the user, on standard error. */
  messages: string[];
}

/** `git apply` takes no path that is absolute or goes up, so the patch starts at a folder that holds them all. */
function baseOf(files: string[]): string {
  const holdsAll = (folder: string): boolean => files.every((file) => isBelow(folder, file));
  if (holdsAll(process.cwd())) return process.cwd();
  let base = dirname(files[0] ?? '.');
  while (!holdsAll(base) && dirname(base) !== base) base = dirname(base);
  return repositoryOf(base) ?? base;
}

/** How many unchanged lines can stand around each change, so that none of them shows a secret. */
function contextFor({ before, after }: Change, secret: Set<number>): number {
  const parts = secret.size > 0 ? diffLines(before.text, after.text) : [];
  let [context, line] = [CONTEXT_LINES, 1];
  for (const [index, { added, removed, count: length }] of parts.entries()) {
    for (let offset = 0; !added && !removed && offset < length; offset++) {
      if (!secret.has(line + offset)) continue;
      if (index > 0) context = Math.min(context, offset);
      if (index < parts.length - 1) context = Math.min(context, length - 1 - offset);
    }
    if (!added) line += length;
  }
  return context;
}

/** A unified diff that `git apply` takes. `inputs` are all that were checked. */
export function patchOf(changes: Change[], inputs: Input[]): Patch {
  if (changes.length === 0) return { diff: '', messages: ['There is no fix to show.'] };
  const onDisk = changes.filter(({ before }) => statSync(before.name, { throwIfNoEntry: false })?.isFile());
  const files = new Map(onDisk.map(({ before: { name } }) => [name, realpathSync(name)]));
  const base = baseOf([...files.values()]);
  const messages = [`Would fix ${count(changes.length, 'file')}.`];
  if (base !== process.cwd()) messages.push(`Its paths start at ${base}, so run \`git apply\` there.`);
  const linesWithSecrets = secretLineFinder(inputs);
  const patches = changes.map(({ before, after }) => {
    const file = files.get(before.name);
    const name = file ? nameOf(relative(base, file)) : before.name;
    const encoding = file && getBOMEncoding(readFileSync(file));
    if (encoding?.startsWith('utf-16')) messages.push(`${name} is in UTF-16, which git cannot patch. Use \`--fix\`.`);
    const context = contextFor({ before, after }, linesWithSecrets(before));
    if (context === 0)
      messages.push(`The diff leaves out a secret beside a fix in ${name}, so \`git apply\` needs \`--unidiff-zero\`.`);
    const mark = encoding === 'utf-8' ? '\uFEFF' : '';
    return createTwoFilesPatch(`a/${name}`, `b/${name}`, mark + before.text, mark + after.text, undefined, undefined, {
      context,
      headerOptions: FILE_HEADERS_ONLY,
    });
  });
  return { diff: patches.join(''), messages };
}
