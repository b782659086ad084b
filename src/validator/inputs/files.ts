import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { code, list } from '../../../checks/core/api.ts';
import type { Input, Skipped } from '../../../checks/index.ts';
import { LIMITS, type Tree, treeOf, walk } from '../../../checks/input/api.ts';

/** A picker gives files; a drop gives entries, which may be folders. */
export type Picked = File | FileSystemEntry;

export interface Opened {
  inputs: Input[];
  /** What was left out of a folder without being read. */
  leftOut: Skipped[];
  problem: string | undefined;
}

interface Folder {
  name: string;
  list: Tree['list'];
  file(path: string): Promise<File>;
}

// UTF-16 takes two bytes for each character that counts against the limit.
const LARGEST_FILE_BYTES = 2 * LIMITS.size;

async function textOf(file: File): Promise<string> {
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}

function fileOf(entry: FileSystemEntry | undefined): Promise<File> {
  return new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
}

async function entriesOf(folder: FileSystemEntry | undefined): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) entries.push(...batch);
  return entries;
}

function droppedFolder(root: FileSystemEntry): Folder {
  const seen = new Map([['', root]]);
  return {
    name: root.name,
    file: (path) => fileOf(seen.get(path)),
    async list(folder) {
      const entries = await entriesOf(seen.get(folder));
      for (const entry of entries) seen.set(`${folder}${entry.name}${entry.isDirectory ? '/' : ''}`, entry);
      return entries.map(({ name, isDirectory }) => ({ name, isFolder: isDirectory }));
    },
  };
}

function pickedFolder(files: File[]): Folder {
  const [name = ''] = files[0]?.webkitRelativePath.split('/') ?? [];
  const byPath = new Map(files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]));
  return { name, list: treeOf(byPath.keys(), () => '').list, file: async (path) => byPath.get(path) as File };
}

export async function readPicked(picked: Picked[]): Promise<Opened> {
  const inputs: Input[] = [];
  const leftOut: Skipped[] = [];
  const tooLarge: string[] = [];

  async function add(file: File, input: Omit<Input, 'text'>): Promise<void> {
    if (file.size > LARGEST_FILE_BYTES) tooLarge.push(code(input.name));
    else inputs.push({ ...input, text: await textOf(file) });
  }

  async function addFolder({ name, list, file }: Folder): Promise<void> {
    const { files, skipped } = await walk({ list, readText: async (path) => textOf(await file(path)) });
    for (const each of skipped) leftOut.push({ ...each, file: `${name}/${each.file}` });
    for (const path of files) await add(await file(path), { name: `${name}/${path}`, discovered: true });
  }

  const inFolder = picked.filter((each) => each instanceof File).filter((file) => file.webkitRelativePath !== '');
  if (inFolder.length > 0) await addFolder(pickedFolder(inFolder));
  else {
    for (const each of picked) {
      if (each instanceof File) await add(each, { name: each.name });
      else if (each.isDirectory) await addFolder(droppedFolder(each));
      else await add(await fileOf(each), { name: each.name });
    }
  }
  const nothing = inputs.length === 0 ? 'That holds no YAML, JSON, Go or Dockerfile to check.' : undefined;
  const pastLimit = `Past the size limit of ${LIMITS.size / 2 ** 20} MB (\`input/limit\`), and not opened: ${list(tooLarge)}.`;
  return { inputs, leftOut, problem: tooLarge.length > 0 ? pastLimit : nothing };
}
