import { expose } from 'comlink';
import { createSession, type Fix, type Input, type Report } from '../../../checks/index.ts';
import type { OpenedLink } from '../../work/link.ts';
import type { Work } from '../../work/work.ts';
import type { ChosenVerdict, Shared } from '../share/prepare.ts';
import type { DiffLine } from './fix-diff.ts';
import { NOT_LOADED } from './not-loaded.ts';
import { type Offers, offersFor } from './offers.ts';

const session = createSession();

function notLoaded(): never {
  throw new Error(NOT_LOADED);
}

const tasks = {
  async check(work: Work): Promise<{ report: Report; offers: Offers }> {
    const report = await session.check(work.inputs, work.options);
    return { report, offers: await offersFor(work, report) };
  },
  previewFix: async (inputs: Input[], fix: Fix): Promise<DiffLine[]> =>
    (await import('./fix-diff.ts').catch(notLoaded)).fixDiff(inputs, fix),
  openLink: async (fragment: string): Promise<OpenedLink> =>
    (await import('../../work/link.ts').catch(notLoaded)).fromFragment(fragment),
  share: async (work: Work, page: string, chosen?: ChosenVerdict): Promise<Shared> =>
    (await import('../share/prepare.ts').catch(notLoaded)).prepareShare(work, page, chosen),
};

export type Tasks = typeof tasks;

expose(tasks);
