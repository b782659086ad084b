import type { Problem, Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import { fieldOf } from '../../../platform/inventory/catalog-fields.ts';
import type { Analysis, JudgedChannel } from '../../analysis.ts';
import { onceForCopies } from '../../findings/catalog-copies.ts';
import { isAboutHead, refusalProblems } from '../../findings/catalog-refusals.ts';
import { nameSite } from '../../sites.ts';

function headOfferedOlder({ name, head, offers, entries }: JudgedChannel): { key: string; problem: Problem }[] {
  const target = head && offers.get(head.name)?.to;
  const older = entries.find((entry) => entry.name === target);
  if (!head || !older) return [];
  const problem = {
    ...nameSite(fieldOf(older.field, 'skipRange')),
    code: 'head-in-older-range',
    message: `The \`skipRange\` of ${code(older.name)} holds ${code(head.name)}, the head of ${code(name)}. OLM v0 moves a cluster from the head back to that older version, and then forward again.`,
    remedy: "End the range below the entry's own version.",
  };
  return [{ key: `${name} ${older.name}`, problem }];
}

export default {
  id: 'version-detection/catalog-head',
  severity: 'error',
  summary: 'A channel with no head, several heads, or upgrades that run in a circle.',
  clause: 'catalog',
  *find({ catalogs, decoded }) {
    yield* refusalProblems(catalogs, isAboutHead);
    yield* onceForCopies(catalogs, ({ channels }) => channels.flatMap(headOfferedOlder));
    yield* decoded('catalog-head');
  },
} satisfies Rule<Analysis>;
