// Finds the line of a source that a rendered line comes from. A template does not parse, so this goes by indentation.
import { diffLines } from 'diff';
import { linesOf } from '../../../checks/report/text-lines.ts';

export const MOST_EDITS = 2000;
const ENTRY = /^( *)((?:- +)*)(?:["']?([^\s"'#{][^"':]{0,300})["']?:(?= |$))?/;

/** For each line, the keys and list positions that lead to it. Empty where a line holds neither. */
export function pathsOf(lines: string[]): string[][] {
  const open: { indent: number; step: string; items: number }[] = [{ indent: -1, step: '', items: 0 }];
  const enter = (indent: number, step?: string): void => {
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const parent = open.at(-1) ?? { items: 0 };
    open.push({ indent, step: step ?? String(parent.items++), items: 0 });
  };
  return lines.map((line) => {
    const [, margin = '', dashes = '', key] = ENTRY.exec(line) ?? [];
    // An item may stand at its parent key's own indent.
    if (dashes) enter(margin.length + 0.5);
    if (key) enter(margin.length + dashes.length, key);
    return dashes || key ? open.slice(1).map(({ step }) => step) : [];
  });
}

function captured(lines: string[], key: RegExp): string {
  return key.exec(lines.join('\n'))?.[1] ?? '';
}

const KIND = /^kind: *["']?(\w+)/m;
const NAME = /^metadata:\n(?: .*\n|\{\{.*\n)*? {1,4}name: *["']?([\w.:-]+)/m;

/** The lines of the source's document that has this one's kind, and if possible a part of its name. */
function documentLike(rendered: string[], source: string[]): { start: number; lines: string[] } {
  const starts = [0, ...source.flatMap((line, index) => (line.startsWith('---') ? index + 1 : []))];
  const documents = starts.map((start, index) => ({ start, lines: source.slice(start, starts[index + 1]) }));
  const ofKind = documents.filter(({ lines }) => captured(lines, KIND) === captured(rendered, KIND));
  const named = ofKind.find(({ lines }) => captured(rendered, NAME).includes(captured(lines, NAME) || '\n'));
  return named ?? ofKind[0] ?? { start: 0, lines: source };
}

/** Gives, for the index of a rendered line, that of the same field in the source, or of the nearest field above it. */
export function fieldFinder(rendered: string[], source: string[]): (index: number) => number {
  const { start, lines } = documentLike(rendered, source);
  const written = new Map(
    pathsOf(lines)
      .map((path, index): [string, number] => [path.join('\n'), index])
      .reverse(),
  );
  const paths = pathsOf(rendered);
  return (index) => {
    const path = paths.slice(0, index + 1).findLast(({ length }) => length > 0) ?? [];
    const nearest = path.map((_, cut) => written.get(path.slice(0, path.length - cut).join('\n')));
    return start + (nearest.find((line) => line !== undefined) ?? written.get('kind') ?? 0);
  };
}

/** Each is empty if the document is not laid out as usual. */
export function kindAndNameOf(document: string): { kind: string; name: string } {
  return { kind: KIND.exec(document)?.[1] ?? '', name: NAME.exec(document)?.[1] ?? '' };
}

/** Gives, for the index of a line, the words that changed in its field since `old`, or else beside that field. */
export function changeFinder(lines: string[], old: string[]): (index: number) => Set<string> {
  const [now = [], before = []] = [lines, old].map((side) => {
    let field = '';
    return pathsOf(side).map((path, index) => {
      if (path.length > 0) field = `${path.join('\n')}\n`;
      return { field, text: side[index] ?? '' };
    });
  });
  const onlyIn = (own: typeof now, other: typeof now): typeof now => {
    const others = new Set(other.map(({ field, text }) => field + text));
    return own.filter(({ field, text }) => !others.has(field + text));
  };
  const changed = [...onlyIn(now, before), ...onlyIn(before, now)];
  return (index) => {
    const own = now[index]?.field ?? '';
    const near = [own, own.replace(/.*\n$/, '')].map((start) =>
      changed.filter(({ field }) => start && field.startsWith(start)),
    );
    return wordsIn((near.find(({ length }) => length > 0) ?? []).map(({ text }) => text).join(' '));
  };
}

function wordsIn(text: string): Set<string> {
  return new Set(text.match(/\w[\w./-]*/g));
}

/** The changed lines of a text, each with its words. A removed line counts for the line that now stands above its place. */
export function changedLines(old: string, text: string): Map<number, Set<string>> {
  const changes = diffLines(linesOf(old).join('\n'), linesOf(text).join('\n'), { maxEditLength: MOST_EDITS }) ?? [];
  const words = new Map<number, Set<string>>();
  const note = (index: number, text: string): void => {
    words.set(index, new Set([...(words.get(index) ?? []), ...wordsIn(text)]));
  };
  let index = 0;
  for (const [at, { value, added, removed, count }] of changes.entries()) {
    const replacing = changes[at + 1]?.added ? (changes[at + 1]?.count ?? 0) : 0;
    for (const [offset, line] of added || removed ? value.trimEnd().split('\n').entries() : [])
      note(Math.max(0, index + (added ? offset : Math.min(offset, replacing - 1))), line);
    if (!removed) index += count;
  }
  return words;
}
