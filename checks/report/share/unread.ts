import type { Input, Options, Report } from '../../index.ts';
import { outsideSchemas } from '../../input/secrets/schemas.ts';
import { gistOf } from './gist.ts';
import { type Piece, piecesOf, wordsOf } from './pieces.ts';
import { LEFT_OUT } from './placeholders.ts';
import { placeholder, shapedStandIns } from './stand-ins.ts';
import { BUDGET, type Group, groupsOf, Trials } from './trials.ts';

export interface Reduced {
  inputs: Input[];
  hasMadeUpValues: boolean;
  /** How many words stay only because the input was too large to try them. */
  untried: number;
}

/** What the report seems to show is seldom unread, and gets little of the budget. */
const BUDGET_FOR_SHOWN = 600_000;
/** Shorter text may be in the report by chance, as `admin` may. */
const SHORTEST_QUOTE = 16;
const HIDDEN_PHRASE = /hidden-\d+(?:,? hidden-\d+){2,}\b/g;

/** A made-up bound or pattern in a schema would mislead whoever reads the link. */
function mayBeMadeUp(inputs: Input[]): (piece: Piece) => boolean {
  const ranges = inputs.map(({ text }) => [...outsideSchemas(text)]);
  return ({ input, start, text, isValue }) =>
    isValue && !/\s/.test(text) && (ranges[input] ?? []).some((range) => range.start <= start && start < range.end);
}

/** Replaces the values and text that `report` neither shows nor depends on. Every line keeps its number. */
export async function hideUnread(inputs: Input[], options: Options, report: Report): Promise<Reduced> {
  const trials = new Trials(inputs, options, report);
  const shownWords = new Set(
    wordsOf({ input: 0, start: 0, text: gistOf(report), isValue: false }).map(({ text }) => text),
  );
  const isShown = (piece: Piece): boolean => wordsOf(piece).every(({ text }) => shownWords.has(text));
  const isQuoted = (piece: Piece): boolean => piece.text.length >= SHORTEST_QUOTE && isShown(piece);

  async function round(groups: Group[]): Promise<Group[]> {
    const shown = new Set(groups.filter((group) => group.slice(0, 1).some(isShown)));
    const untried = await trials.replace([groups.filter((group) => !shown.has(group))], placeholder, BUDGET);
    await trials.replace(
      Array.from(shown, (group) => [group]),
      placeholder,
      BUDGET_FOR_SHOWN,
    );
    return untried;
  }

  const pieces = piecesOf(inputs).filter((piece) => !isQuoted(piece));
  const remaining = (): Piece[] => pieces.filter((piece) => !trials.replaced.has(piece));
  await round(groupsOf(pieces));
  const shaped = groupsOf(
    remaining()
      .filter(mayBeMadeUp(inputs))
      .filter((piece) => !isShown(piece)),
  );
  for (const standIn of shapedStandIns(inputs)) await trials.replace([trials.remaining(shaped)], standIn, BUDGET / 8);
  // A line or a value that is needed may still hold words that are not, as a last-applied annotation does.
  const untried = await round(
    groupsOf(
      remaining()
        .flatMap(wordsOf)
        .filter((word) => !isQuoted(word)),
    ),
  );
  const reduced = trials.written();
  const readable = reduced.map((input) => ({ ...input, text: input.text.replace(HIDDEN_PHRASE, LEFT_OUT) }));
  return {
    inputs: (await trials.saysTheSame(readable)) ? readable : reduced,
    hasMadeUpValues: trials.hasMadeUpValues,
    untried: untried.length,
  };
}
