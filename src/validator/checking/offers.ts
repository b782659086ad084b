import type { Report } from '../../../checks/index.ts';
import { proposeUpgrade, type UpgradeProposal } from '../../../checks/platform/api.ts';
import type { Work } from '../../work/work.ts';

export type Control = 'name' | 'role' | 'revision' | keyof Work['options'];

/** What is worth offering the reader for this input. */
export interface Offers {
  /** The controls that would change the answer. */
  controls: Control[];
  proposal?: UpgradeProposal;
}

const LARGEST_PROPOSED = 2_000_000;

/** `report` is that of `work`. */
export async function offersFor(work: Work, { recognised, optionsRead }: Report): Promise<Offers> {
  const size = work.inputs.reduce((sum, { text }) => sum + text.length, 0);
  // Two inputs may be an old and a new version that only a role can pair.
  const mayPair =
    new Set(recognised.map(({ file }) => file)).size > 1 && work.inputs.some(({ discovered }) => !discovered);
  return {
    controls: mayPair ? ['role', ...optionsRead] : optionsRead,
    proposal: size > LARGEST_PROPOSED ? undefined : await proposeUpgrade(work.inputs),
  };
}
