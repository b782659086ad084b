import type { DiffLine } from './hunks.ts';
import { indentOf, keyOf, topLevelKey } from './lines.ts';

// `kubectl diff` compares the live object with the server's dry run of `kubectl apply`.

export const KUBECTL_APPLIER = 'client-side';
const FILE = /(?:^|[/\\])(?:LIVE|MERGED)-\d+[/\\](?:([a-z][\w.-]*?)\.)?(v\d\w*)\.([A-Z]\w*)\./;
const SET_BY_SERVER =
  /^(?:uid|resourceVersion|generation|creationTimestamp|managedFields|kubectl\.kubernetes\.io\/last-applied-configuration)$/;

/** The type in the name of one of its temporary files, such as `/tmp/LIVE-1/apps.v1.Deployment.shop.web`. */
export function typeInKubectlDiff(path: string): { apiVersion: string; kind: string } | undefined {
  const [, group, version, kind] = FILE.exec(path) ?? [];
  return version && kind ? { apiVersion: group ? `${group}/${version}` : version, kind } : undefined;
}

/** Without what the server adds to `metadata`, each side reads as the manifest that gives that object. */
export function withoutServerFields(lines: DiffLine[]): DiffLine[] {
  let section: string | undefined;
  let droppedAt = Number.POSITIVE_INFINITY;
  return lines.filter((line) => {
    section = topLevelKey(line) ?? section;
    if (indentOf(line) > droppedAt) return false;
    const isDropped = section === 'metadata' && SET_BY_SERVER.test(keyOf(line) ?? '');
    droppedAt = isDropped ? indentOf(line) : Number.POSITIVE_INFINITY;
    return !isDropped;
  });
}
