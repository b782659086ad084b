import type { Ignore } from 'ignore';
import type { Skipped } from '../core/types.ts';
import { clusterDumpAt } from './cluster-dumps.ts';
import { isBuildFile, isDockerfile, isGoFile, isIndexIgnore, isYamlFile } from './file-kinds.ts';

export interface TreeEntry {
  name: string;
  isFolder: boolean;
}

/** A folder on disk, in git or dropped on the page. Paths are relative to its root; a folder's ends in `/`, and the root's is empty. */
export interface Tree {
  list(folder: string): TreeEntry[] | Promise<TreeEntry[]>;
  /** Called only for `.gitignore` files. */
  readText(file: string): string | Promise<string>;
}

export interface WalkOptions {
  /** What git itself says it ignores. Without it, the tree's `.gitignore` files are read. */
  gitIgnores?: ReadonlySet<string>;
  /** A further reason to leave a file or folder out. */
  reasonToExclude?(path: string): string | undefined;
}

export interface Walk {
  /** To be read, and checked as `discovered` inputs. */
  files: string[];
  /** A folder that is left out is listed once, without its contents. */
  skipped: Skipped[];
}

interface IgnoreFile {
  folder: string;
  patterns: Ignore;
}

const FOLDERS_LEFT_OUT = new Map([
  ['vendor', 'vendored code'],
  ['node_modules', 'vendored code'],
  ['test', 'tests'],
  ['tests', 'tests'],
  ['testdata', 'tests'],
  ['test-data', 'tests'],
  ['zz_generated.featuregated-crd-manifests', 'partial CRDs that a generator merges'],
  ['manual-override-crd-manifests', 'partial CRDs that a generator merges'],
]);

function reasonByName({ name, isFolder }: TreeEntry): string | undefined {
  if (isFolder) return FOLDERS_LEFT_OUT.get(name);
  if (name.endsWith('_test.go')) return 'tests';
  return [isYamlFile, isGoFile, isDockerfile, isBuildFile, isIndexIgnore].some((isRead) => isRead(name))
    ? undefined
    : 'not YAML, JSON, Go or a Dockerfile';
}

async function readIgnoreFile(tree: Tree, folder: string): Promise<IgnoreFile> {
  const { default: ignore } = await import('ignore');
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true });
  return { folder, patterns: patterns.add(await tree.readText(`${folder}.gitignore`)) };
}

/** The innermost file that has a word on the path decides. */
function isIgnored(path: string, innermostFirst: IgnoreFile[]): boolean {
  for (const { folder, patterns } of innermostFirst) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Chooses the files of a folder that are worth checking, in a stable order. The root itself is never left out. */
export async function walk(tree: Tree, { gitIgnores, reasonToExclude }: WalkOptions = {}): Promise<Walk> {
  const found: Walk = { files: [], skipped: [] };
  async function visit(folder: string, inherited: IgnoreFile[]): Promise<void> {
    const entries = (await tree.list(folder)).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    const subfolders = entries.filter(({ isFolder }) => isFolder).map(({ name }) => name);
    const dump = await clusterDumpAt((path) => tree.list(path), folder, subfolders);
    if (dump) {
      found.files.push(...dump.files);
      found.skipped.push({ file: folder || './', line: 1, reason: `the rest of ${dump.name}` });
      return;
    }
    const hasIgnoreFile = !gitIgnores && entries.some(({ name, isFolder }) => name === '.gitignore' && !isFolder);
    const ignoreFiles = hasIgnoreFile ? [await readIgnoreFile(tree, folder), ...inherited] : inherited;
    for (const entry of entries) {
      if (entry.name === '.git') continue;
      const path = `${folder}${entry.name}${entry.isFolder ? '/' : ''}`;
      // A generated Dockerfile is often listed in `.gitignore` and committed all the same, which only git can tell.
      const ignored = gitIgnores?.has(path) || (!isDockerfile(entry.name) && isIgnored(path, ignoreFiles));
      const reason = reasonByName(entry) ?? (ignored ? 'ignored by git' : reasonToExclude?.(path));
      if (reason) found.skipped.push({ file: path, line: 1, reason });
      else if (entry.isFolder) await visit(path, ignoreFiles);
      else found.files.push(path);
    }
  }
  await visit('', []);
  return found;
}

/** The tree of a flat list of file paths, such as a folder picker gives. */
export function treeOf(files: Iterable<string>, readText: Tree['readText']): Tree {
  const folders = new Map<string, Map<string, TreeEntry>>();
  for (const file of files) {
    const names = file.split('/');
    let folder = '';
    for (const [depth, name] of names.entries()) {
      const entries = folders.get(folder) ?? new Map<string, TreeEntry>();
      folders.set(folder, entries.set(name, { name, isFolder: depth < names.length - 1 }));
      folder += `${name}/`;
    }
  }
  return { list: (folder) => [...(folders.get(folder)?.values() ?? [])], readText };
}
