import { groupBy } from '../../core/collections.ts';
import { type Claim, judged, notJudged } from '../../core/coverage.ts';
import { likelyName } from '../../core/likely-name.ts';
import { code } from '../../core/wording.ts';
import { isOperatorName } from '../../platform/cluster-operators/catalogue.ts';
import type { GoUse, WrongName } from '../analysis.ts';
import { exactMatches } from './finder.ts';
import { shortName } from './short-name.ts';

/** The ClusterOperator of the operator whose repository or Deployment has this name. */
function shortFormOf(word: string, shipped: ReadonlySet<string>): string | undefined {
  if (isOperatorName(word)) return undefined;
  const short = shortName(word);
  if (shipped.has(short)) return short;
  const match = exactMatches(word).find(({ matchedBy }) =>
    matchedBy.some((kind) => kind === 'repository' || kind === 'Deployment'),
  );
  return match?.name ?? (isOperatorName(short) ? short : undefined);
}

/** Operators read each other's status, and build an object just to name the one that they want. */
function differs(word: string, uses: GoUse[], all: GoUse[], shipped: ReadonlySet<string>): boolean {
  if (shipped.size === 0) return false;
  if (uses.some(({ access }) => access === 'reports')) return true;
  const builds = uses.some(({ access }) => access === 'builds');
  const usesOwnName = all.some(({ names }) => names.some((each) => shipped.has(each.word)));
  if (isOperatorName(word)) return builds && !usesOwnName && all.every(({ isFollowed }) => isFollowed);
  return builds || !usesOwnName || likelyName(word, shipped) !== undefined;
}

/** Each string that gives a ClusterOperator a name which is neither shipped nor another operator's. */
export function wrongNamesIn(all: GoUse[], shipped: ReadonlySet<string>): WrongName[] {
  const flows = all.flatMap((use) => use.names.map((name) => ({ ...name, use })));
  return [...groupBy(flows, ({ at }) => at)].flatMap(([at, ofString]): WrongName[] => {
    const word = ofString[0]?.word ?? '';
    if (shipped.has(word)) return [];
    const uses = ofString.map(({ use }) => use);
    const short = shortFormOf(word, shipped);
    if (!short && !differs(word, uses, all, shipped)) return [];
    const name = short ?? likelyName(word, shipped) ?? [...shipped][0] ?? '';
    const elsewhere = uses
      .map((use) => use.at)
      .filter((use) => use.source !== at.source || use.start > at.start || use.end < at.end);
    return [{ at, word, name, isLongName: short !== undefined, usedAt: elsewhere }];
  });
}

export function claimUses(uses: GoUse[], wrong: WrongName[], shipped: ReadonlySet<string>): Claim[] {
  const told = new Set(wrong.map(({ at }) => at));
  return uses.flatMap(({ at, access, names, isFollowed }) => {
    // Without a manifest, code that only reads may be any tool.
    const mayBeOwn = shipped.size > 0 || access !== 'reads';
    if (!isFollowed) {
      return mayBeOwn
        ? notJudged(
            at,
            'go-name-not-followed',
            'the name of a ClusterOperator, whose value could not be followed through the Go that was given',
          )
        : [];
    }
    const unknown = names.find((name) => !told.has(name.at) && !isOperatorName(name.word));
    return unknown && mayBeOwn && shipped.size === 0
      ? notJudged(
          at,
          'go-name-without-manifest',
          `the ClusterOperator name ${code(unknown.word)} in Go: add the manifest that it must match`,
        )
      : judged(at, 'go-name', 'Go that names a ClusterOperator');
  });
}
