import { expose } from 'comlink';
import { check, type Fix, type Input, type Report } from '../../checks/index.ts';
import type { UpgradeProposal } from '../../checks/platform/api.ts';
import { proposeUpgrade } from '../../checks/platform/api.ts';
import type { DiffLine } from './results/fix-diff.ts';
import type { OpenedLink } from './share/link.ts';
import type { Shared } from './share/prepare.ts';
import type { Work } from './work.ts';

const tasks = {
  check: (work: Work): Promise<Report> => check(work.inputs, work.options),
  proposeUpgrade: (inputs: Input[]): UpgradeProposal | undefined => proposeUpgrade(inputs),
  previewFix: async (inputs: Input[], fix: Fix): Promise<DiffLine[]> =>
    (await import('./results/fix-diff.ts')).fixDiff(inputs, fix),
  openLink: async (fragment: string): Promise<OpenedLink> => (await import('./share/link.ts')).fromFragment(fragment),
  share: async (work: Work, page: string, verdictIndex?: number): Promise<Shared> =>
    (await import('./share/prepare.ts')).prepareShare(work, page, verdictIndex),
};

export type Tasks = typeof tasks;

expose(tasks);
