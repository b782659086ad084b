import type { Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import type { Analysis, JudgedCatalog } from '../../analysis.ts';
import { onceForCopies } from '../../findings/catalog-copies.ts';
import { refusalProblems } from '../../findings/catalog-refusals.ts';
import { nameSite } from '../../sites.ts';

/** opm lets these through, because some entry skips them. */
function acceptedByOpm({ channels, refusals }: JudgedCatalog): JudgedCatalog['channels'] {
  const refused = new Set(refusals.flatMap((refusal) => (refusal.code === 'off-chain' ? refusal.subject : [])));
  return channels.filter(({ name }) => !refused.has(name));
}

export default {
  id: 'version-detection/catalog-stranded',
  severity: 'error',
  summary: 'A version in a channel from which no upgrade leads to the head.',
  clause: 'catalog',
  *find({ catalogs, decoded }) {
    yield* decoded('catalog-stranded');
    yield* refusalProblems(catalogs, (type) => type === 'off-chain');
    yield* onceForCopies(catalogs, (catalog) =>
      acceptedByOpm(catalog).flatMap(({ name, stranded, head }) => {
        const [first] = stranded;
        if (!first || !head) return [];
        const names = stranded.map((entry) => entry.name);
        const problem = {
          ...nameSite(first.field),
          message: `In the channel ${code(name)}, a cluster that runs ${list(names.map(code), 'or', 4)} never arrives at ${code(head.name)}. The way there leads through a skipped version, and OLM v0 never offers one.`,
          remedy: `Add ${names.length > 1 ? 'them' : 'it'} to the \`skips\` or \`skipRange\` of ${code(head.name)}.`,
        };
        return [{ key: JSON.stringify([name, names]), problem }];
      }),
    );
  },
} satisfies Rule<Analysis>;
