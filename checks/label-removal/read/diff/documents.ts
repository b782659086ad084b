import type { FileDiff } from '../../../input/diff/hunks.ts';
import { indentOf, keyOf, SEPARATOR, topLevelKey } from '../../../input/diff/lines.ts';
import type { Stretch } from './placement.ts';

/** What a diff shows of one YAML document. */
export interface ShownDocument {
  stretches: Stretch[];
  /** A `---` beside it was added or removed, so its two sides may be different objects. */
  isShifted?: boolean;
  isInCsv?: boolean;
}

function sectionsOf({ heading, lines }: Stretch): string[] {
  return [heading, ...lines].flatMap((line) => topLevelKey(line) ?? []);
}

/** A `---` may hide between two hunks. A top-level key that comes again, or out of order, gives it away. */
function continues(seen: Set<string>, last: string | undefined, hunk: Stretch): boolean {
  const sections = sectionsOf(hunk).filter((key, at) => at > 0 || key !== last || !hunk.heading);
  return !sections.some((key) => seen.has(key) || (last === 'spec' && key === 'metadata'));
}

export function documentsIn({ hunks }: FileDiff): ShownDocument[] {
  const documents: ShownDocument[] = [];
  let seen = new Set<string>();
  let last: string | undefined;
  for (const { heading, lines } of hunks) {
    const ends = [...lines.keys()].filter((at) => SEPARATOR.test(lines[at]?.text ?? ''));
    let from = 0;
    for (const end of [...ends, lines.length]) {
      const stretch = { heading: from === 0 ? heading : undefined, lines: lines.slice(from, end) };
      let document = from === 0 && continues(seen, last, stretch) ? documents.at(-1) : undefined;
      if (!document) {
        document = { stretches: [] };
        documents.push(document);
        [seen, last] = [new Set(), undefined];
      }
      document.stretches.push(stretch);
      document.isShifted ||= [lines[from - 1], lines[end]].some((line) => line && line.side !== 'both');
      for (last of sectionsOf(stretch)) seen.add(last);
      from = end + 1;
    }
  }
  return documents;
}

/** How much deeper a Deployment's fields lie in a ClusterServiceVersion, as lists are indented or not. */
const INDENTS_IN_CSV = [8, 10];

/** The hunks of a ClusterServiceVersion that show a Deployment's selector, each as if it were that Deployment. */
export function selectorsInCsv({ hunks, paths }: FileDiff): ShownDocument[] {
  if (!/clusterserviceversion|\bcsv\b/i.test(paths.new)) return [];
  return hunks.flatMap((hunk) => {
    const indent = INDENTS_IN_CSV.find((each) =>
      hunk.lines.some((line) => keyOf(line) === 'matchLabels' && indentOf(line) === each + 4),
    );
    if (!indent) return [];
    const lines = hunk.lines
      .filter((line) => indentOf(line) > indent)
      .map(({ side, start, text }) => ({ side, start: start + indent, text: text.slice(indent) }));
    return [{ stretches: [{ lines }], isInCsv: true }];
  });
}
