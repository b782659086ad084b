import type { Applier } from '../core/types.ts';
import { list } from '../core/wording.ts';

const IN_PROSE: Record<Applier, string> = {
  cvo: 'the CVO',
  'library-go': 'library-go',
  'client-side': 'client-side apply',
  'server-side': 'server-side apply',
};

export function inProse(appliers: readonly Applier[]): string {
  return list(appliers.map((applier) => IN_PROSE[applier]));
}
