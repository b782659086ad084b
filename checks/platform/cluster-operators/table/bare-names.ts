import type { Source } from '../../../core/source.ts';
import type { Block } from './blocks.ts';
import { areAdjacent, endsItsLine, type Row } from './row.ts';

// An operator that has reported nothing prints as its name alone. So can the last word of a wrapped MESSAGE.

const PADDING = /^(?:[ \u00A0]{3}|\t| *\|[ |]*\|)/;

/** A name belongs to the rows below it if nothing lies between, and they are in the order that `oc` prints. */
function leadingToRows(rows: Row[], filled: Set<Row>): Set<Row> {
  const leading = new Set<Row>();
  let next: Row | undefined;
  for (const row of rows.toReversed()) {
    const leads =
      next && (filled.has(next) || leading.has(next)) && areAdjacent(row.last, next) && row.name < next.name;
    if (leads) leading.add(row);
    next = row;
  }
  return leading;
}

/** The bare names of a table that are rows, each with whether its cells are certainly empty. */
export function bareRows(source: Source, { rows, header, reflowed }: Block, filled: Set<Row>): Map<Row, boolean> {
  const leading = leadingToRows(rows, filled);
  const bare = new Map<Row, boolean>();
  const seen = new Set<string>();
  let previous: Row | undefined;
  for (const row of rows) {
    if (!filled.has(row)) {
      if (row.statuses.length > 0 || seen.has(row.name)) continue;
      const above = previous?.last ?? (header?.kind === 'foreign' ? undefined : header?.words.at(-1));
      const isSorted = !previous || previous.name < row.name;
      const isAlone = row.head.first && endsItsLine(row);
      const isPadded = isAlone && PADDING.test(source.text.slice(row.last.end, row.last.end + 80));
      const isNextLine = above?.line === row.head.line - 1;
      const follows = areAdjacent(above, row);
      const leads = isSorted && leading.has(row);
      const isRow = row.known
        ? leads || (isAlone && (follows || isNextLine || isPadded) && (isSorted || (follows && isNextLine)))
        : header?.kind === 'standard' && isSorted && (isPadded || (follows && leads && !reflowed));
      if (!isRow) continue;
      // A version with nothing after it is more often a row that was cut.
      const isCut = row.version !== undefined && !leads;
      bare.set(row, isPadded || (!isCut && (follows || (isAlone && !reflowed))));
    }
    seen.add(row.name);
    previous = row;
  }
  return bare;
}
