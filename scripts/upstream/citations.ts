// Finds the upstream lines that the pages cite, and what rests on each.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';

export interface Citation {
  url: string;
  /** `owner/name`. */
  repository: string;
  commit: string;
  path: string;
  /** Absent if the whole file is cited. */
  lines?: [first: number, last: number];
  /** The file and line of the link. */
  place: string;
  /** The address of the page, and then those of the clauses that rest on it. */
  addresses: string[];
}

/** A link with this title shows how things once were, so a later change does not outdate it. */
export const PAST_TITLE = 'As it was then';

const LINK =
  /https:\/\/github\.com\/([\w.-]+\/[\w.-]+)\/(?:blob|tree)\/([\da-f]{7,40})\/([^\s)"'#?>]+)(?:\?plain=1)?(?:#L(\d+)(?:-L(\d+))?)?( "[^"]*")?/g;
const CLAUSE = /<Clause\s(?:"[^"]*"|[^">])*?(?:\/>|>.*?<\/Clause>)/gs;

function addressOf(file: string): string {
  const rule = /^checks\/(.*)\/rules\/(.*)\/doc\.md$/.exec(file);
  return rule
    ? `/rules/${rule[1]}/${rule[2]}/`
    : `/${file.replace(/^content\/|(?:index)?\.\w+$/g, '')}/`.replace('//', '/');
}

interface Clause {
  address: string;
  file: string;
  start: number;
  end: number;
  /** The page that explains it. */
  more?: string;
}

function clausesIn(file: string, text: string): Clause[] {
  const page = addressOf(file);
  return Array.from(text.matchAll(CLAUSE), ({ 0: tag, index }) => {
    const more = /\smore="([^"#]*)/.exec(tag)?.[1];
    const address = `${page}#${/\sid="([^"]*)"/.exec(tag)?.[1]}`;
    return { address, file, start: index, end: index + tag.length, more: more && page + more };
  });
}

/** The clause around the link; else those that the page explains. A `limits` page holds the sources of them all. */
function clausesRestingOn(file: string, offset: number, clauses: Clause[]): Clause[] {
  const around = clauses.filter((clause) => clause.file === file && clause.start <= offset && offset < clause.end);
  if (around.length > 0) return around;
  const page = addressOf(file);
  return clauses.filter(({ address, more }) => more === page || address.replace(/#.*/, 'limits/') === page);
}

export function citationsIn(root: string): Citation[] {
  const files = globSync(['content/**/*.{mdx,yaml}', 'checks/*/rules/*/doc.md'], { cwd: root }).sort();
  const pages = files.map((file) => ({ file, text: readFileSync(join(root, file), 'utf8') }));
  const clauses = pages.flatMap(({ file, text }) => clausesIn(file, text));
  return pages.flatMap(({ file, text }) =>
    Array.from(text.matchAll(LINK)).flatMap((match): Citation | [] => {
      const [link, repository = '', commit = '', path = '', first, last = first, title = ''] = match;
      if (title === ` "${PAST_TITLE}"`) return [];
      return {
        url: link.slice(0, link.length - title.length),
        repository,
        commit,
        path,
        lines: first ? [Number(first), Number(last)] : undefined,
        place: `${file}:${text.slice(0, match.index).split('\n').length}`,
        addresses: [addressOf(file), ...clausesRestingOn(file, match.index, clauses).map(({ address }) => address)],
      };
    }),
  );
}
