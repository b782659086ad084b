import type { Span } from '../../../core/source.ts';
import { type Word, Words } from '../words.ts';
import { type Header, headerAt } from './header.ts';
import { type Row, rowAt } from './row.ts';

/** What lies between one header or command and the next. */
export interface Block {
  header: Header | undefined;
  rows: Row[];
  /** Lines do not match rows: a line between two rows begins with something else, or two rows share one. */
  reflowed: boolean;
}

/** A MESSAGE may recommend a command too. */
function isPrompted({ source }: Span, word: Word): boolean {
  return word.first || /[$#%] [./]{0,2}$/.test(source.text.slice(Math.max(0, word.start - 4), word.start));
}

export function* blocksOf(span: Span): Generator<Block> {
  const words = new Words(span);
  let block: Block = { header: undefined, rows: [], reflowed: false };
  let lastFilled: Row | undefined;
  let strayLine = false;
  for (let word = words.peek(); word; word = words.peek()) {
    const isOnRowLine = lastFilled?.last.line === word.line;
    const header = headerAt(words);
    if (header || (words.atCommand() && (!lastFilled || isPrompted(span, word)))) {
      yield block;
      block = { header, rows: [], reflowed: false };
      lastFilled = undefined;
      words.skip(header?.words.length ?? 1);
      continue;
    }
    const row = rowAt(words);
    if (row && row.statuses.length > 0) {
      block.reflowed ||= lastFilled !== undefined && (strayLine || isOnRowLine || row.last.line !== word.line);
      lastFilled = row;
      strayLine = false;
    } else {
      strayLine ||= word.first && !(row?.known && (row.next?.first ?? true));
      if (lastFilled && isOnRowLine) lastFilled.end = (row?.last ?? word).end;
    }
    if (row) block.rows.push(row);
    words.skip(row ? row.last.index - word.index + 1 : 1);
  }
  yield block;
}
