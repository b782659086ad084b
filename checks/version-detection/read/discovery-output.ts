// Reads `api-versions` and `api-resources`, whole or in part.

import type { Span } from '../../core/source.ts';
import type { Passage } from '../../core/workspace.ts';
import { isWrapping, type Line, linesOf } from '../../input/lines.ts';
import { splitApiVersion } from '../../platform/releases/apis.ts';
import { isKubernetesGroup } from '../../platform/releases/groups.ts';

export interface Listing {
  command: 'api-versions' | 'api-resources';
  at: Span;
  /** For `api-versions` each `apiVersion`; for `api-resources` each `<group> <kind>` with its version, if shown. */
  entries: Map<string, string>;
  /** Nothing suggests that it was filtered or cut, so what it lacks is absent. */
  isWhole: boolean;
}

interface DiscoveryOutput {
  listings: Listing[];
  failures: { at: Span; groups: string[] }[];
}

const GROUP_VERSION = /^(?:[a-z\d][a-z\d.-]*\/)?v\d+(?:(?:alpha|beta)\d+)?$/;
const HEADER = /^NAME\s+SHORTNAMES\s+API(VERSION|GROUP)\s+NAMESPACED\s+KIND/;
const ELISION = /^[[(<]?(?:\.{3}|…|-*snip)/i;
const FILTERED = /\||--(?:api-group|namespaced|verbs|categories)/;
const FAILURE = /couldn't get resource list for |unable to retrieve the complete list of server APIs: /;
const FAILED_GROUP = /(?<=[ ,])([a-z\d][a-z\d.-]{0,252})\/v\d\w{0,20}(?=: )/g;
/** Every listing has a header, a row's scope before its kind, or a group version alone on a line. */
const LISTED =
  /SHORTNAMES\s|\s(?:true|false)[^\S\n]+[A-Z]|\/v\w{1,20}(?=[^\S\n]*(?:\n|$))(?<=(?:^|\n)[\s>]*[a-z\d.-]+\/\w+)/;
const LONGEST_LINE = 4096;

/** Every cluster has these. They span both scopes and the start and end of the list, so a filter or a cut loses one. */
const LANDMARKS = {
  'api-versions': ['apps/v1', 'v1'],
  'api-resources': [' Pod', ' Node', 'apps Deployment', 'storage.k8s.io StorageClass'],
};

/** Goes by the `true` or `false` in the row, not by offsets: a paste often loses its header or its spacing. */
function readRow(text: string, showsGroupsOnly: boolean): [string, string] | undefined {
  const cells = text.split(/\s+/, 6);
  const scope = cells.findIndex((cell) => cell === 'true' || cell === 'false');
  const [before = '', , kind = ''] = cells.slice(scope - 1);
  if (scope < 1 || scope > 3 || !/^[A-Z][A-Za-z\d]*$/.test(kind) || !/^[a-z][a-z\d-]*$/.test(cells[0] ?? ''))
    return undefined;
  if (scope > 1 && GROUP_VERSION.test(before)) {
    const { group, version } = splitApiVersion(before);
    return [`${group} ${kind}`, version];
  }
  // An old client leaves the core group blank, so the cell before may be a short name.
  const isGroup = scope === 3 || (scope === 2 && (before.includes('.') || isKubernetesGroup(before)));
  return showsGroupsOnly ? [`${isGroup ? before : ''} ${kind}`, ''] : undefined;
}

class ListingReader {
  readonly listings: Listing[] = [];
  #passage: Passage;
  #open: Listing | undefined;
  #isFiltered = false;
  #showsGroupsOnly = false;

  constructor(passage: Passage) {
    this.#passage = passage;
  }

  read(line: Line, text: string): void {
    const header = HEADER.exec(text);
    const row = header ? undefined : readRow(text, this.#showsGroupsOnly);
    if (header) {
      this.#open = undefined;
      this.#showsGroupsOnly = header[1] === 'GROUP';
      this.#extend('api-resources', line);
    } else if (row) this.#extend('api-resources', line).entries.set(...row);
    else if (GROUP_VERSION.test(text)) this.#extend('api-versions', line).entries.set(text, '');
    else if (this.#open && ELISION.test(text)) this.#open.isWhole = false;
    else if (text !== '') {
      this.#open = undefined;
      this.#showsGroupsOnly = false;
      this.#isFiltered = isWrapping(line) && text.includes(' api-') && FILTERED.test(text);
    }
  }

  #extend(command: Listing['command'], line: Line): Listing {
    if (this.#open?.command !== command) {
      const at = this.#passage.source.span(line.start + line.indent, line.end);
      this.#open = { command, at, entries: new Map(), isWhole: !this.#isFiltered };
      this.listings.push(this.#open);
    }
    this.#open.at.end = line.end;
    return this.#open;
  }
}

export function readDiscoveryOutput(passage: Passage): DiscoveryOutput {
  const { source } = passage;
  if (!LISTED.test(passage.text) && !FAILURE.test(passage.text)) return { listings: [], failures: [] };
  const reader = new ListingReader(passage);
  const failures: DiscoveryOutput['failures'] = [];
  for (const line of linesOf(source.text, passage)) {
    const start = line.start + line.indent;
    const text = source.text.slice(start, Math.min(line.end, start + LONGEST_LINE)).trimEnd();
    if (!FAILURE.test(text)) reader.read(line, text);
    else {
      const groups = Array.from(text.matchAll(FAILED_GROUP), (match) => match[1] ?? '');
      failures.push({ at: source.span(start, start + text.length), groups });
    }
  }
  // A lone `v1` or `v2` on a line could be anything.
  const listings = reader.listings.filter(
    ({ command, entries }) => command === 'api-resources' || [...entries.keys()].some((entry) => entry.includes('/')),
  );
  for (const listing of listings)
    listing.isWhole &&= LANDMARKS[listing.command].every((entry) => listing.entries.has(entry));
  return { listings, failures };
}
