// Finds the line of a source that a rendered line comes from.
import { wordsIn } from './edits.ts';
import { fieldAt, kindAndNameOf, pathsOf } from './outline.ts';

/** The lines of the source's document that has this one's kind, and if possible a part of its name. */
function documentLike(rendered: string[], source: string[]): { start: number; lines: string[] } {
  const starts = [0, ...source.flatMap((line, index) => (line.startsWith('---') ? index + 1 : []))];
  const documents = starts.map((start, index) => ({ start, lines: source.slice(start, starts[index + 1]) }));
  const wanted = kindAndNameOf(rendered.join('\n'));
  const ofKind = documents
    .map((each) => ({ ...each, ...kindAndNameOf(each.lines.join('\n')) }))
    .filter(({ kind }) => kind === wanted.kind);
  const named = ofKind.find(({ name }) => name !== '' && wanted.name.includes(name));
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
    const path = fieldAt(paths, index);
    const nearest = path.map((_, cut) => written.get(path.slice(0, path.length - cut).join('\n')));
    return start + (nearest.find((line) => line !== undefined) ?? written.get('kind') ?? 0);
  };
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
