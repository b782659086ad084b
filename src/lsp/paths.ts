import { sep } from 'node:path';
import { URI } from 'vscode-uri';

/** Undefined for a document that is no file, such as an untitled one or an old version from git. */
export function pathOf(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' ? parsed.fsPath.replace(/(?<=[^:])[\\/]$/, '') : undefined;
}

export function isInFolder(root: string, uri: string): boolean {
  return pathOf(uri)?.startsWith(root.endsWith(sep) ? root : root + sep) ?? false;
}
