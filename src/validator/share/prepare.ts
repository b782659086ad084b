import { check } from '../../../checks/index.ts';
import { type Comment, commentOn } from '../../../checks/report/comment.ts';
import { redactSecrets } from '../../../checks/report/redact.ts';
import { slimInputs } from '../../../checks/report/slim.ts';
import type { Work } from '../work.ts';
import { LONGEST_SAFE_LINK, toFragment } from './link.ts';

export interface Shared {
  comment: Comment;
  /** Offered when the full link is too long and something could be left out. */
  shorterLink?: string;
  replacedSecrets: number;
  omittedSecrets: number;
}

/** The link and the comment for one verdict or, without an index, for the whole result. Both are made from redacted inputs. */
export async function prepareShare(work: Work, page: string, verdictIndex?: number): Promise<Shared> {
  const { options } = work;
  const { inputs, replaced, omitted } = redactSecrets(work.inputs);
  const report = await check(inputs, options);
  // Leaving out an unreadable Secret can take its verdict with it, and shift the others.
  const verdict = verdictIndex === undefined || omitted > 0 ? undefined : report.verdicts[verdictIndex];
  const link = page + (await toFragment({ inputs, options }));
  const shared = { comment: commentOn(report, link, verdict), replacedSecrets: replaced, omittedSecrets: omitted };
  if (link.length <= LONGEST_SAFE_LINK) return shared;
  const shorterLink =
    page + (await toFragment({ inputs: await slimInputs(inputs, options, report, verdict), options }));
  return shorterLink.length < link.length ? { ...shared, shorterLink } : shared;
}
