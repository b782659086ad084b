import { checkedSomething, isUnjudged, overallOf } from '../core/overall.ts';
import { withViews } from '../core/report.ts';
import type { Coverage } from '../core/types.ts';
import { count, list } from '../core/wording.ts';
import type { Finding, Report, Role, Skipped } from '../index.ts';
import { type Entry, selectEntries } from './entries.ts';
import type { Run } from './run.ts';
import { tally } from './tally.ts';

/** Every repository has some of these, so they are only counted. */
const ROUTINE = new Set([
  'templated-text',
  'templated-manifest',
  'kustomize-patch',
  'kustomization',
  'csv-base',
  'no-twin',
]);
const MOST_OTHER_PLACES = 4;

/** What a type of verdict is about, where its name does not say. */
const SUBJECTS: Record<string, string> = {
  crd: 'CRD',
  resource: 'custom resource',
  'crd-update': 'CRD update',
  'cluster-version': 'ClusterVersion',
};

/** What the formats for people show of a run. All its sentences put code in backticks. */
export interface Digest {
  entries: Entry[];
  skipped: Skipped[];
  /** The first sentence counts the findings. */
  summary: string[];
}

export function placeOf({ file, role, line }: { file: string; role?: Role; line: number }, column?: number): string {
  return `${file}:${line}${column ? `:${column}` : ''}${role ? ` (${role})` : ''}`;
}

/** The finding's other places, each through `quote`. Empty if it has none. */
export function otherPlaces({ alsoAt = [] }: Finding, quote: (place: string) => string = String): string {
  return list(
    alsoAt.map((place) => quote(placeOf(place))),
    'and',
    MOST_OTHER_PLACES,
  );
}

/** What is skipped from its first line on is mostly a whole file or folder. */
export function placeOfSkipped(skipped: Skipped): string {
  return skipped.line === 1 && !skipped.role ? skipped.file : placeOf(skipped);
}

function countEach(nouns: string[]): string {
  const amounts = new Map<string, number>();
  for (const noun of nouns) amounts.set(noun, (amounts.get(noun) ?? 0) + 1);
  return list([...amounts].map(([noun, amount]) => count(amount, noun)));
}

function checkedFiles({ findings, verdicts, recognised }: Report): Set<string> {
  return new Set([...recognised, ...verdicts, ...findings].flatMap((item) => ('role' in item ? [] : item.file)));
}

function findingsSentence({ report, ignored, older }: Run): string {
  if (!checkedSomething(report)) return 'Nothing that can be checked was found.';
  const ignoring = ignored > 0 ? ` The configuration ignores ${count(ignored, 'finding')}.` : '';
  const leftOut = older?.findings.length ? ` Left out ${count(older.findings.length, 'older finding')}.` : '';
  const { gaps, reason, isGreen } = overallOf({
    ...report,
    verdicts: report.verdicts.filter((verdict) => !older?.hadVerdict(verdict)),
  });
  // "No findings" is a pass, so it is said only of what was checked in full.
  const none = `no ${older ? 'new ' : ''}findings${report.coverage.some((entry) => isUnjudged(entry) && (!entry.role || entry.named)) ? ' in the part that could be checked' : ''}`;
  const caveat = reason && (isGreen || gaps.length > 0 || report.findings.length === 0) ? ` ${reason}` : '';
  return `Checked ${count(checkedFiles(report).size, 'file')}: ${tally(report.findings) || none}.${caveat}${ignoring}${leftOut}`;
}

function describePaths(entries: Skipped[], checked: Set<string>): string {
  const paths = [...new Set(entries.flatMap(({ file, role }) => (role ? [] : file)))];
  const folders = paths.filter((path) => path.endsWith('/')).length;
  const partly = paths.filter((path) => checked.has(path)).length;
  const files = paths.length - folders - partly;
  return list([
    ...(folders > 0 ? [count(folders, 'folder')] : []),
    ...(files > 0 ? [count(files, 'file')] : []),
    ...(partly > 0 ? [`part of ${count(partly, 'file')}`] : []),
  ]);
}

function skippedSentences(report: Report): string[] {
  const checked = checkedFiles(report);
  const [unjudged, irrelevant] = [true, false].map((wanted) =>
    describePaths(withViews(report.coverage.filter((entry) => isUnjudged(entry) === wanted)).skipped, checked),
  );
  return [...(unjudged ? [`Not judged: ${unjudged}.`] : []), ...(irrelevant ? [`Skipped ${irrelevant}.`] : [])];
}

export function digest(run: Run): Digest {
  const { report, verbose, older } = run;
  const { entries, ticks, doubts } = selectEntries(run);
  // Under `--new-only`, a file that did not change is not listed.
  const isListed = (entry: Coverage): boolean =>
    isUnjudged(entry) && (entry.named ?? (!older && !ROUTINE.has(entry.code)));
  const skipped = verbose ? report.skipped : withViews(report.coverage.filter(isListed)).skipped;
  const hidesSome = ticks.length + doubts.length > 0 || skipped.length < report.skipped.length;
  const tickCount = older
    ? `${count(ticks.length, 'good verdict')}.`
    : `Good verdicts on ${countEach(ticks.map(({ type }) => SUBJECTS[type] ?? type))}.`;
  const asides = [
    ticks.length > 0 && tickCount,
    doubts.length > 0 && `Cannot tell for ${count(doubts.length, 'upgrade')} in unchanged files.`,
    ...skippedSentences(report),
  ].filter((sentence) => sentence !== false);
  if (hidesSome && asides.length > 0) asides.push('`--verbose` lists them.');
  return { entries, skipped, summary: [findingsSentence(run), ...(asides.length > 0 ? [asides.join(' ')] : [])] };
}
