// Recognises a finding in another version of the files, where its line and its file's name may differ.
import { groupBy, memoised } from '../core/collections.ts';
import { isExcusable } from '../core/report.ts';
import type { Finding, Input, Report, Verdict } from '../index.ts';
import { lastingIdentityOf, objectsIn } from './objects.ts';
import type { Older } from './run.ts';
import { type LineFinder, lineFinder } from './text-lines.ts';

interface Checked {
  report: Report;
  inputs: Input[];
}

/** A finding at one of its places: its own, or a copy's. */
interface Occurrence {
  finding: Finding;
  file: string;
  /** The text of the flagged line. */
  text: string;
}

/** One version of the files. Each is split or parsed only if it is asked about. */
class Version {
  readonly #texts: Map<string, string>;
  readonly #lineAt: LineFinder;
  readonly #objectsIn = memoised((name: string) => objectsIn({ name, text: this.#texts.get(name) ?? '' }));

  constructor(inputs: Input[]) {
    this.#texts = new Map(inputs.flatMap(({ role, name, text }) => (role ? [] : [[name, text]])));
    this.#lineAt = lineFinder(inputs);
  }

  has(file: string): boolean {
    return this.#texts.has(file);
  }

  occurrencesOf(findings: Finding[]): Occurrence[] {
    return findings.flatMap((finding) =>
      [finding, ...(finding.alsoAt ?? [])].map((place) => ({ finding, file: place.file, text: this.#lineAt(place) })),
    );
  }

  /** The object that was flagged, without its name. Undefined if this version of the file does not hold it. */
  bodyOf({ file, finding: { object } }: Occurrence): string | undefined {
    const found =
      object &&
      this.#objectsIn(file).find(({ ref }) => lastingIdentityOf(ref).join() === lastingIdentityOf(object).join());
    return (
      found &&
      this.#texts.get(file)?.slice(found.start, found.end).replaceAll(found.ref.name, '').replace(/\s+/g, ' ').trim()
    );
  }
}

/** Takes out the pairs that share a key. Each older occurrence excuses one, so a copy of a fault is new. */
function unmatched(
  [fresh, older]: Occurrence[][],
  keyOf: (each: Occurrence, isOlder: boolean) => unknown[],
): Occurrence[][] {
  const fullKey = (each: Occurrence, isOlder: boolean): string => {
    const { rule, severity, code } = each.finding;
    return JSON.stringify([rule, severity, code, keyOf(each, isOlder)]);
  };
  if (!fresh?.length || !older?.length) return [fresh ?? [], older ?? []];
  const waiting = groupBy(older, (each) => fullKey(each, true));
  return [fresh.filter((each) => !waiting.get(fullKey(each, false))?.pop()), [...waiting.values()].flat()];
}

function fieldOf({ finding }: Occurrence): string {
  return finding.path?.replace(/\[\d+\]/g, '[]') ?? '';
}

/** From the strictest way to recognise a fault of one object to the loosest. */
const SAME_FAULT: ((each: Occurrence) => unknown[])[] = [
  ({ finding, text }) => [finding.path, text, finding.message],
  ({ finding, text }) => [finding.path, text],
  (each) => [fieldOf(each), each.text],
  // A ClusterServiceVersion's name and version change with each release.
  ({ finding, text }) => [finding.path, finding.object ? '' : text],
];

/** The findings that the older version did not have. Another object's excuses one only if it is that object, moved or renamed. */
function newFindings(now: Checked, before: Checked): Finding[] {
  const [today, then] = [new Version(now.inputs), new Version(before.inputs)];
  const all = today.occurrencesOf(now.report.findings);
  const objectOf = ({ finding }: Occurrence): string[] => lastingIdentityOf(finding.object);
  let sides = [all, then.occurrencesOf(before.report.findings)];
  for (const keyOf of SAME_FAULT) sides = unmatched(sides, (each) => [each.file, objectOf(each), keyOf(each)]);
  const isOnlyIn = (own: Version, other: Version) => (each: Occurrence) =>
    !other.has(each.file) || (own.bodyOf(each) !== undefined && other.bodyOf(each) === undefined);
  const [fresh = [], older = []] = sides;
  const arrived = older.length > 0 ? fresh.filter(isOnlyIn(today, then)) : [];
  sides = [arrived, arrived.length > 0 ? older.filter(isOnlyIn(then, today)) : []];
  for (const keyOf of SAME_FAULT) sides = unmatched(sides, (each) => [objectOf(each), keyOf(each)]);
  sides = unmatched(sides, (each, isOlder) => [fieldOf(each), (isOlder ? then : today).bodyOf(each) ?? isOlder]);
  const wasMoved = new Set(arrived);
  const left = groupBy([...fresh.filter((each) => !wasMoved.has(each)), ...(sides[0] ?? [])], ({ finding }) => finding);
  // One more generated copy of an older fault is not new. A fault that spreads to a file which was sound is.
  const isNew = (finding: Finding): boolean => {
    const places = left.get(finding) ?? [];
    return places.length > (finding.alsoAt?.length ?? 0) || places.some(({ file }) => then.has(file));
  };
  return now.report.findings.filter((finding) => !isExcusable(finding) || isNew(finding));
}

function verdictKey({ type, tone, clause, object }: Verdict): string {
  return JSON.stringify([type, tone, clause, lastingIdentityOf(object)]);
}

/** Leaves out the findings that the base commit had too. */
export function onlyNew(now: Checked, before: Checked): { report: Report; older: Older } {
  const findings = newFindings(now, before);
  const fresh = new Set(findings);
  const known = new Set(before.report.verdicts.map(verdictKey));
  const hadVerdict = (verdict: Verdict): boolean => known.has(verdictKey(verdict));
  return {
    report: { ...now.report, findings },
    older: { findings: now.report.findings.filter((finding) => !fresh.has(finding)), hadVerdict },
  };
}
