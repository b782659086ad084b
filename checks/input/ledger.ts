// Completes the claims, so that they cover every line of every input.
import { firstPassing } from '../core/collections.ts';
import { type Claim, irrelevant, judged, LABELS_ONLY, notJudged } from '../core/coverage.ts';
import { type Source, type Span, textOf } from '../core/source.ts';
import { code, count, list } from '../core/wording.ts';
import type { Manifest } from '../core/workspace.ts';
import { hasApiMarkers, isCatalog, isChartFile, isDockerfile, isGoFile } from './file-kinds.ts';
import { isBlankOrComment, isWrapping, LETTER_OR_DIGIT, type Line, linesOf, type Range } from './lines.ts';

/** What `oc` and `kubectl` print around their answers. */
const STOCK_LINE =
  /^(?:No resources found\b|Kustomize Version: |Using project "|Now using project "|Login successful\.|Logged into "|You have access to \d+ projects|Warning: .* is deprecated in |(?:WARNING|Warning): (?:This )?version (?:difference|information)|Flag --\S+ has been deprecated|[a-z][\w.-]*\/[\w.:-]+ (?:created|configured|unchanged|patched|labeled|annotated|edited|replaced|serverside-applied)(?: \(.*\))?$|[IW]\d{4} .*(?:client-side throttling|Throttling request)|Every [\d.]+s: )/;

/** Of two that start together, the longer comes first. */
export function byStart(a: { at: Span }, b: { at: Span }): number {
  return a.at.start - b.at.start || b.at.end - a.at.end;
}

/** Finds the first of the items that touches a range. They may overlap, and are sorted by start. */
export function firstTouching<Item extends { at: Span }>(items: Item[]): (range: Range) => Item | undefined {
  let furthest = 0;
  const reach = items.map(({ at }) => {
    furthest = Math.max(furthest, at.end, at.start + 1);
    return furthest;
  });
  return ({ start, end }) => {
    const item = items[firstPassing(reach, (each) => each > start)];
    return item && item.at.start < end ? item : undefined;
  };
}

function describe(manifests: Manifest[]): string {
  const kinds = list([...new Set(manifests.map(({ ref }) => code(ref.kind)))], 'and', 5);
  const role = manifests[0]?.source.role;
  return `${count(manifests.length, role ? `${role} manifest` : 'manifest')} (${kinds})`;
}

/** The places in one source that got a verdict, and those that got a finding. */
export type Answers = Record<'verdicts' | 'findings', { at: Span }[]>;

/** One source's claims, with one on each manifest that was answered for. All lists are sorted by start. */
export function withManifests(manifests: Manifest[], claims: Claim[], { verdicts, findings }: Answers): Claim[] {
  const [first] = manifests;
  if (!first) return claims;
  const others = claims.filter((claim) => claim.code !== LABELS_ONLY);
  const labels = claims.filter((claim) => claim.code === LABELS_ONLY);
  const [verdictOn, findingOn] = [firstTouching(verdicts), firstTouching(findings)];
  const [otherOn, labelsOn] = [firstTouching(others), firstTouching(labels)];
  const codes = manifests.map(({ span }) => {
    if (verdictOn(span)) return 'verdict';
    const isCovered = (otherOn({ start: span.start, end: span.start + 1 })?.at.end ?? 0) >= span.end;
    if (isCovered) return undefined;
    return findingOn(span) || otherOn(span) ? 'finding' : labelsOn(span)?.code;
  });
  const bare = first.source.discovered ? [] : manifests.filter((_, at) => codes[at] === LABELS_ONLY);
  const reason = `${describe(bare)}: only labels and annotations were checked, and they are valid`;
  const own = manifests.flatMap((manifest, at) =>
    codes[at] ? { ...judged(manifest.span, codes[at]), ...(manifest === bare[0] && { reason }) } : [],
  );
  const all = [...own, ...others].sort(byStart);
  const opening = all.findIndex(({ at, what }) => !what && at.end > first.span.start);
  return all.map((claim, at) => (at === opening ? { ...claim, what: describe(manifests) } : claim));
}

function saysSomething(line: Line): boolean {
  const isMarkup = isBlankOrComment(line) || isWrapping(line) || !LETTER_OR_DIGIT.test(line.head);
  return !isMarkup && !STOCK_LINE.test(line.head);
}

function unclaimed(at: Span): Claim {
  const { name, discovered } = at.source;
  const text = textOf(at);
  if (hasApiMarkers(text)) return notJudged(at, 'go-types', 'Go API types from which no CRD was built');
  if (isCatalog(text)) return notJudged(at, 'catalog', 'a file-based catalog that was not read');
  const isOfNoInterest = discovered && (isGoFile(name) || isDockerfile(name) || isChartFile(name));
  return isOfNoInterest
    ? irrelevant(at, 'nothing-to-check', 'text that holds nothing to check')
    : notJudged(at, UNKNOWN_TEXT, 'text that was not understood');
}

export const UNKNOWN_TEXT = 'unknown-text';

/** What lies between two claims. Only from its first line that says something to its last is it in doubt. */
function claimsBetween(source: Source, range: Range): Claim[] {
  let said: Range | undefined;
  for (const line of linesOf(source.text, range)) {
    if (saysSomething(line)) said = { start: said?.start ?? line.start + line.indent, end: line.end };
  }
  const blank = (start: number, end: number): Claim[] => {
    // The lines that it shares with its neighbours are theirs.
    const from = start === source.contentStart ? start : source.text.indexOf('\n', start - 1) + 1;
    const to = end === source.text.length ? end : source.lineStart(end);
    return from >= start && from < to ? [irrelevant(source.span(from, to), 'no-content')] : [];
  };
  if (!said) return blank(range.start, range.end);
  return [
    ...blank(range.start, said.start),
    unclaimed(source.span(said.start, said.end)),
    ...blank(said.end, range.end),
  ];
}

function continues(last: Claim | undefined, next: Claim): last is Claim {
  const isAlike = last?.state === next.state && last.code === next.code;
  // Both sides of a diff claim the lines that they share.
  if (isAlike && last.at.start === next.at.start && last.reason === next.reason && !next.what) return true;
  return isAlike && next.state !== 'not-judged' && !next.reason && !next.what;
}

/** Adds what nothing claimed, and joins neighbours that are alike. `claims` are sorted by start. */
export function completeLedger(source: Source, claims: Claim[]): Claim[] {
  const ledger: Claim[] = [];
  let end = source.contentStart;
  for (const claim of claims) {
    const between = claim.at.start > end ? claimsBetween(source, { start: end, end: claim.at.start }) : [];
    const last = ledger.at(-1);
    end = Math.max(end, claim.at.end);
    if (between.every((each) => each.code === 'no-content') && continues(last, claim)) {
      ledger[ledger.length - 1] = { ...last, at: source.span(last.at.start, Math.max(last.at.end, claim.at.end)) };
    } else ledger.push(...between, claim);
  }
  if (end < source.text.length) ledger.push(...claimsBetween(source, { start: end, end: source.text.length }));
  return ledger.length > 0 ? ledger : [irrelevant(source.whole, 'no-content')];
}
