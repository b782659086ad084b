import { sha1 } from '@noble/hashes/legacy';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils';
import { type DiffLine, type FileDiff, type Hunk, NO_FILE } from './hunks.ts';
import { isContent, topLevelKey } from './lines.ts';

// No diff says where its file ends, so this decides whether it shows the whole file.

const KINDS = {
  v1: ['Namespace', 'ConfigMap', 'Secret', 'Service', 'ServiceAccount'],
  'apps/v1': ['Deployment', 'DaemonSet', 'StatefulSet'],
  'batch/v1': ['Job', 'CronJob'],
  'rbac.authorization.k8s.io/v1': ['Role', 'RoleBinding', 'ClusterRole', 'ClusterRoleBinding'],
  'networking.k8s.io/v1': ['NetworkPolicy'],
  'monitoring.coreos.com/v1': ['ServiceMonitor', 'PrometheusRule'],
};
/** Kinds that have one version still served, and whose body matters little to any check. */
export const SIMPLE_KINDS = new Map(
  Object.entries(KINDS).flatMap(([apiVersion, kinds]) => kinds.map((kind) => [kind, apiVersion])),
);

const GITS_CONTEXT = 3;
const ROUND_CONTEXTS = [5, 10, 15, 20, 25, 30, 40, 50, 100, 200, 500, 1000];

function kindsIn(lines: DiffLine[]): string[] {
  return lines.flatMap((line) => /^(?:kind|\s{1,4}"kind"): *["']?(\w+)/.exec(line.text)?.[1] ?? []);
}

/** For a hunk from the first line on, whose context after the change may be all that was asked for. */
function looksComplete(lines: DiffLine[], trailing: number): boolean {
  const kind = kindsIn(lines).at(-1);
  const last = lines.findLast(isContent)?.text.trimEnd() ?? '';
  if (!kind || last === '}') return last === '}';
  const isRound = ROUND_CONTEXTS.includes(trailing);
  if (trailing <= GITS_CONTEXT || last.endsWith(':') || lines[0]?.text.startsWith('{')) return false;
  if (!SIMPLE_KINDS.has(kind)) return !isRound && trailing > 10;
  if (isRound && topLevelKey(lines.findLast(topLevelKey)) === 'metadata') return false;
  return (
    !/^(?:apps|batch)\//.test(SIMPLE_KINDS.get(kind) ?? '') || lines.some(({ text }) => /^ +containers:/.test(text))
  );
}

function reachesEnd({ lines, endsFile, firstLine = 1 }: Hunk): boolean {
  const isChanged = ({ side }: DiffLine): boolean => side !== 'both';
  const trailing = lines.length - 1 - lines.findLastIndex(isChanged);
  // Both ends get the same context, unless the file runs out.
  if (endsFile || trailing < lines.findIndex(isChanged)) return true;
  if (firstLine > 1) return false;
  return lines.every(({ side }) => side === lines[0]?.side)
    ? kindsIn(lines).length > 0
    : looksComplete(lines, trailing);
}

/** The lines above a hunk, if they can only be the object's type. */
function linesAbove({ heading, lines, firstLine }: Hunk): DiffLine[] | undefined {
  if (firstLine !== undefined && firstLine <= 1) return [];
  const above = heading && topLevelKey(heading) === 'kind' ? [heading] : [];
  const keys = [...above, ...lines].map(topLevelKey);
  const type = keys.slice(0, Math.max(0, keys.indexOf('metadata')));
  const first = lines.find(isContent);
  if (!first || !topLevelKey(first) || !type.includes('kind')) return undefined;
  if (!type.includes('apiVersion')) {
    const apiVersion = SIMPLE_KINDS.get(kindsIn([...above, ...lines])[0] ?? '');
    if (!apiVersion) return undefined;
    above.unshift({ side: 'both', start: first.start, text: `apiVersion: ${apiVersion}`, isAssumed: true });
  }
  return firstLine === undefined || firstLine === above.length + 1 ? above : undefined;
}

/** Git names a file by its hash, which proves that nothing is missing. A miss may be a tracker's change to the text. */
function hashesTo(blobId: string, { lines }: Hunk): boolean {
  const content = utf8ToBytes(lines.map(({ side, text }) => (side === 'old' ? '' : `${text}\n`)).join(''));
  return bytesToHex(sha1(concatBytes(utf8ToBytes(`blob ${content.length}\0`), content))).startsWith(blobId);
}

/** The lines of both sides, if the diff shows the whole file. */
export function wholeFile({ hunks: [hunk, ...more], paths, blobId }: FileDiff): DiffLine[] | undefined {
  // A paste may have lost a last blank line, which counts on both sides.
  if (!hunk || more.length > 0 || hunk.missingLines > 2) return undefined;
  const above = linesAbove(hunk);
  if (!above) return undefined;
  const isWhole = Object.values(paths).includes(NO_FILE) || reachesEnd(hunk) || (blobId && hashesTo(blobId, hunk));
  return isWhole ? [...above, ...hunk.lines] : undefined;
}
