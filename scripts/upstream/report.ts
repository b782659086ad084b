import { shippedOperators, WATCHES } from './additions.ts';
import { whyOutdated } from './changes.ts';
import { type Citation, citationsIn } from './citations.ts';
import { Clone } from './clone.ts';

/** Every repository that the pages below `root` cite, or that the data is compared with. */
export function repositoriesFor(root: string): string[] {
  return [...new Set([...citationsIn(root), ...WATCHES].map(({ repository }) => repository))].sort();
}

function describe({ url, place, addresses: [page, ...clauses] }: Citation, why: string): string {
  const resting = clauses.length > 0 ? `\n  - Clauses: ${clauses.join(', ')}` : '';
  return `${url}: ${why}.\n  - Page: ${page} (${place})${resting}`;
}

function additionsIn(repository: string, clone: Clone): string[] {
  const finders = WATCHES.filter((watch) => watch.repository === repository).map(({ find }) => find);
  return [...finders, shippedOperators].flatMap((find) => {
    try {
      return find(clone);
    } catch (error) {
      return `${repository} was not compared with the data: ${(error as Error).message}.`;
    }
  });
}

/** A Markdown report on the clones in `folder`, and whether it found nothing to do. */
export function upstreamReport(root: string, folder: string): { text: string; isCurrent: boolean } {
  const citations = citationsIn(root);
  const [missing, outdated, additions]: [string[], string[], string[]] = [[], [], []];
  for (const repository of repositoriesFor(root)) {
    const clone = Clone.find(folder, repository);
    const own = citations.filter((citation) => citation.repository === repository);
    if (!clone) {
      const pages = [...new Set(own.map(({ addresses }) => addresses[0]))];
      missing.push(pages.length > 0 ? `${repository}, cited by ${pages.join(', ')}` : repository);
      continue;
    }
    for (const citation of own) {
      const why = whyOutdated(citation, clone);
      if (why) outdated.push(describe(citation, why));
    }
    additions.push(...additionsIn(repository, clone));
  }
  const sections = Object.entries({
    'Cited lines to read again': outdated,
    'Missing from the data': [...new Set(additions)],
    'Not checked, for lack of a clone': missing,
  }).flatMap(([title, items]) => (items.length > 0 ? `## ${title}\n\n- ${items.join('\n- ')}\n` : []));
  const text = sections.join('\n') || `All ${citations.length} citations and the data agree with upstream.\n`;
  return { text, isCurrent: sections.length === 0 };
}
