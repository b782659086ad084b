// The layout of YAML, by its indentation. This also works for a template, which does not parse.

const ENTRY = /^( *)((?:- +)*)(?:["']?([^\s"'#{][^"':]{0,300})["']?:(?= |$))?/;
const KIND = /^kind: *["']?(\w+)/m;
const NAME = /^metadata:\n(?: .*\n|\{\{.*\n)*? {1,4}name: *["']?([\w.:-]+)/m;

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

/** The path of the field that a line is, or is part of. */
export function fieldAt(paths: string[][], line: number): string[] {
  return paths.slice(0, line + 1).findLast(({ length }) => length > 0) ?? [];
}

/** Each is empty if the document is not laid out as usual. */
export function kindAndNameOf(document: string): { kind: string; name: string } {
  return { kind: KIND.exec(document)?.[1] ?? '', name: NAME.exec(document)?.[1] ?? '' };
}

export function documentsOf(output: string): string[] {
  return output.split(/^---\r?\n/m).filter((text) => text.trim() !== '');
}
