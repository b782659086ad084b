import { check, type Input, type Report, type Verdict } from '../../../checks/index.ts';
import { type Comment, commentOn } from '../../../checks/report/comment.ts';
import type { Omitted } from '../../../checks/report/share/omitted.ts';
import { replaceSecrets } from '../../../checks/report/share/secrets.ts';
import { slimInputs } from '../../../checks/report/share/slim.ts';
import { hideUnread } from '../../../checks/report/share/unread.ts';
import { LONGEST_SAFE_LINK, toFragment } from '../../work/link.ts';
import type { Work } from '../../work/work.ts';

/** A link, what whoever has it can read, and the comment that goes with it. */
export interface Carried {
  link: string;
  inputs: Input[];
  omitted: Omitted;
  comment: Comment;
}

export interface Shared {
  /** The default: all that the result shows or depends on, so it replays every verdict. */
  needed: Carried;
  /** How many words stay in `needed` because the input is too large to try them. */
  untried: number;
  /** All but the secrets. */
  whole: Carried;
  /** Offered when `needed` is too long and whole objects or fields can be left out. */
  shorter?: Carried;
}

/** The verdict to comment on, from a report that may be a keystroke behind. */
export interface ChosenVerdict {
  verdict: Verdict;
  index: number;
}

function findAgain({ verdicts }: Report, { verdict, index }: ChosenVerdict): Verdict | undefined {
  if (index < 0) return undefined;
  return [verdicts[index], ...verdicts].find(
    (each) => each?.type === verdict.type && each.object?.name === verdict.object?.name,
  );
}

/** The links and the comment for one verdict or, without one, for the whole result. */
export async function prepareShare(work: Work, page: string, chosen?: ChosenVerdict): Promise<Shared> {
  const { options } = work;
  const given = work.inputs.filter(({ text }) => text !== '');
  const report = await check(given, options);
  const verdict = chosen && findAgain(report, chosen);

  async function carry(inputs: Input[], more: Omitted): Promise<Carried> {
    // The work may itself have come from a link that lacked something.
    const omitted = { ...work.omitted, ...more };
    const link = page + (await toFragment({ inputs, options, omitted }));
    return { inputs, omitted, link, comment: commentOn(report, link, verdict, more) };
  }

  const safe = await replaceSecrets(given, options, report);
  const { inputs, hasMadeUpValues, untried } = await hideUnread(safe.inputs, options, safe.report);
  const omitted: Omitted = { ...safe.omitted, ...(hasMadeUpValues && { standIns: true }) };
  const shared = { needed: await carry(inputs, omitted), untried, whole: await carry(safe.inputs, safe.omitted) };
  if (shared.needed.link.length <= LONGEST_SAFE_LINK) return shared;
  const slim = await slimInputs(inputs, options, safe.report, chosen && findAgain(safe.report, chosen));
  const shorter = await carry(slim.inputs, { ...omitted, ...slim.omitted });
  return shorter.link.length < shared.needed.link.length ? { ...shared, shorter } : shared;
}
