import { withLineFeeds } from '../../core/source.ts';
import type { Input, Options, Report } from '../../index.ts';
import { secretFinder } from '../../input/secrets/find.ts';
import { gistOf } from './gist.ts';
import type { Omitted } from './omitted.ts';
import type { Piece } from './pieces.ts';
import { PLACEHOLDER } from './placeholders.ts';
import { placeholder, shapedStandIns } from './stand-ins.ts';
import { BUDGET, groupsOf, Trials } from './trials.ts';

export interface WithoutSecrets {
  inputs: Input[];
  /** The report of `inputs`. */
  report: Report;
  omitted: Omitted;
}

function secretPieces(inputs: Input[]): Piece[] {
  const secretsOf = secretFinder(inputs);
  return inputs
    .flatMap(({ name, text }, input) =>
      secretsOf({ name, text: withLineFeeds(text) }).map(({ start, end }) => ({
        input,
        start,
        text: text.slice(start, end),
        isValue: true,
      })),
    )
    .filter((piece) => piece.text.replace(PLACEHOLDER, '') !== '');
}

/** Replaces every secret: with what keeps `report` as it is or, where nothing does, with a placeholder all the same. */
export async function replaceSecrets(inputs: Input[], options: Options, report: Report): Promise<WithoutSecrets> {
  const groups = groupsOf(secretPieces(inputs));
  if (groups.length === 0) return { inputs, report, omitted: {} };
  const trials = new Trials(inputs, options, report);
  for (const standIn of [placeholder, ...shapedStandIns(inputs)])
    await trials.replace([trials.remaining(groups)], standIn, BUDGET / 4);
  for (const piece of trials.remaining(groups).flat()) trials.replaced.set(piece, placeholder);
  const replaced = trials.written();
  const after = await trials.check(replaced);
  const omitted: Omitted = {
    ...(trials.hasMadeUpValues && { standIns: true }),
    ...(gistOf(after) !== gistOf(report) && { changesResult: true }),
  };
  return { inputs: replaced, report: after, omitted };
}
