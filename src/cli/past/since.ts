import { posix } from 'node:path';
import type { Input } from '../../../checks/index.ts';
import { isDockerfile, isGoFile, isKustomization } from '../../../checks/input/api.ts';
import { type ObjectInFile, objectsIn } from '../../../checks/report/objects.ts';
import { type Scope, walkedAmong } from '../config/scope.ts';
import type { ChangedFile, Changes } from '../disk/changes.ts';
import { textOfBytes } from '../disk/files.ts';

const API_TYPES = /\bjson:"|^\s*\/\/ ?\+\w/m;
const GENERATOR_SETTINGS = /(?:^|\/)(?:go\.mod|Makefile)$/;

/** Those of a commit's files that today's are compared with. Go is among them only when API types may have changed. */
export function comparable(old: Input[], today: Input[]): Input[] {
  const isCode = ({ name }: Input): boolean => isGoFile(name) || GENERATOR_SETTINGS.test(name);
  const manifests = old.filter((input) => !isCode(input) && !isDockerfile(input.name));
  const packages = new Set(
    [...old, ...today]
      .filter(({ name, text }) => isGoFile(name) && API_TYPES.test(text))
      .map(({ name }) => posix.dirname(name)),
  );
  const makesCrds = ({ name }: Input): boolean =>
    GENERATOR_SETTINGS.test(name) || (isGoFile(name) && packages.has(posix.dirname(name)));
  const [then, now] = [old.filter(makesCrds), new Map(today.filter(makesCrds).map(({ name, text }) => [name, text]))];
  const isSame = then.length === now.size && then.every(({ name, text }) => now.get(name) === text);
  return isSame || packages.size === 0 ? manifests : [...manifests, ...then];
}

/** The other objects keep their lines. */
export function withoutObjects(text: string, objects: ObjectInFile[]): string {
  const parts = objects.map(({ start, end }, index) => {
    const lineBreaks = text.slice(start, end).replace(/[^\n]/g, '');
    return `${text.slice(objects[index - 1]?.end ?? 0, start)}null${lineBreaks}`;
  });
  return parts.join('') + text.slice(objects.at(-1)?.end ?? 0);
}

/** The old text with the objects that are still in the file blanked out. Undefined if no object has left it. */
function objectsThatLeft({ name, text, old = '' }: ChangedFile): string | undefined {
  if (text === undefined) return old;
  const remaining = new Set(objectsIn({ name, text }).map(({ identity }) => identity));
  const objects = objectsIn({ name, text: old });
  const stayed = objects.filter(({ identity }) => remaining.has(identity));
  if (stayed.length === objects.length) return undefined;
  return withoutObjects(old, stayed);
}

/**
 * The targets as they were at a commit, and the objects that have left other files since, as they may have moved here.
 * `today` are the targets as they are, which saves reading the unchanged ones again.
 */
export async function filesAt(changes: Changes, scope: Scope, today: Input[]): Promise<Input[]> {
  const { commit, touched } = changes;
  const { paths } = commit;
  const chosen = await scope.choose(paths);
  const elsewhere = new Set((await walkedAmong(paths)).filter((path) => !chosen.has(path)));
  const { config } = scope.targets[0];
  const movedOut = changes.ofManifests.flatMap((file) => {
    const mayHoldObjects = elsewhere.has(file.path) && !isKustomization(file.path);
    const text = mayHoldObjects && !config.excludes(file.name) ? objectsThatLeft(file) : undefined;
    return text === undefined ? [] : [{ name: file.name, text, discovered: true }];
  });
  // Only its kustomization tells a patch from a manifest.
  for (const path of [...elsewhere].filter(isKustomization))
    chosen.set(path, { name: scope.nameOf(path), discovered: true });
  const texts = new Map(today.map(({ name, text }) => [name, text]));
  for (const { name, isPiped } of scope.targets) if (isPiped) texts.delete(name);
  const blobs = commit.read(
    [...chosen].flatMap(([path, { name }]) => (touched.has(path) || !texts.has(name) ? path : [])),
  );
  const textOf = (path: string, name: string): string =>
    blobs.has(path) ? textOfBytes(blobs.get(path)) : (texts.get(name) ?? '');
  return [...[...chosen].map(([path, naming]) => ({ ...naming, text: textOf(path, naming.name) })), ...movedOut];
}
