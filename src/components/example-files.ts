// A rule's examples are near copies of each other, and of their old versions. Its page shows where they differ.
import { existsSync } from 'node:fs';
import { diffArrays } from 'diff';
import type { Finding, Input } from '../../checks/index.ts';
import { folderOf } from '../examples.ts';
import { type CodeLine, numbered } from '../validator/editor/StaticCode.tsx';
import { isIn } from '../work/work.ts';

export interface ShownFile {
  input: Input;
  /** What its marked lines are compared with, or why it is folded. */
  note?: string;
  isOpen: boolean;
  stretches: { lines: CodeLine[]; isFolded: boolean }[];
}

/** A rule that a kubebuilder marker can break also has the examples `go-wrong` and `go-right`. */
export function languagesOf(rule: string): { name: string; prefix: string }[] {
  const languages = [
    { name: 'YAML', prefix: '' },
    { name: 'Go', prefix: 'go-' },
  ];
  return languages.filter(({ prefix }) => existsSync(folderOf(`${rule}/${prefix}wrong`)));
}

const CONTEXT = 3;
/** A fold takes a line itself, and a click. */
const LEAST_FOLDED = 5;

const linesOf = ({ text }: Input): CodeLine[] => numbered(text.trimEnd());

/** The lines of `input` with those that only `base` has. Undefined if the two are not mostly the same. */
function compared(input: Input, base: Input | undefined): CodeLine[] | undefined {
  if (!base) return undefined;
  const parts = diffArrays(linesOf(base), linesOf(input), { comparator: (a, b) => a.text === b.text });
  const lines = parts.flatMap(({ value, added, removed }) =>
    value.map(
      (line): CodeLine =>
        removed ? { text: line.text, change: 'removed' } : added ? { ...line, change: 'added' } : line,
    ),
  );
  return lines.filter(({ change }) => !change).length * 2 >= linesOf(input).length ? lines : undefined;
}

function stretchesOf(lines: CodeLine[], matters: (line: CodeLine) => boolean): ShownFile['stretches'] {
  const stretches: ShownFile['stretches'] = [];
  for (const [index, line] of lines.entries()) {
    const isFolded = !lines.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).some(matters);
    if (stretches.at(-1)?.isFolded !== isFolded) stretches.push({ lines: [], isFolded });
    stretches.at(-1)?.lines.push(line);
  }
  const canFold = stretches.length > 1;
  return stretches.map((each) => ({
    ...each,
    isFolded: each.isFolded && canFold && each.lines.length >= LEAST_FOLDED,
  }));
}

/** `others` are the inputs of the opposite example. */
export function shownFiles(inputs: Input[], others: Input[], findings: Finding[]): ShownFile[] {
  const oldOf = ({ name, role }: Input): Input | undefined =>
    role ? undefined : inputs.find((old) => old.name === `previous/${name}`);
  const changesOf = (input: Input): CodeLine[] | undefined => compared(input, oldOf(input));
  const isInDiff = new Set(inputs.filter((input) => changesOf(input)?.some(({ change }) => change)).map(oldOf));

  return inputs.map((input) => {
    const own = findings.filter((finding) => isIn(finding, input));
    const isFlagged = ({ number = 0 }: CodeLine): boolean => own.some(({ line }) => line === number);
    const stretches = (lines: CodeLine[]): ShownFile['stretches'] =>
      stretchesOf(lines, (line) => Boolean(line.change) || isFlagged(line));
    const whole = [{ lines: linesOf(input), isFolded: false }];
    if (isInDiff.has(input)) return { input, isOpen: own.length > 0, stretches: whole };
    if (oldOf(input) && isInDiff.has(oldOf(input)))
      return { input, note: '(− old, + new)', isOpen: true, stretches: stretches(changesOf(input) ?? []) };
    const twin = others.find(({ name }) => name === input.name);
    if (twin?.text === input.text && inputs.length > 1 && own.length === 0)
      return {
        input,
        note: '(the same in both)',
        isOpen: !input.role && linesOf(input).length <= 2 * LEAST_FOLDED,
        stretches: whole,
      };
    const lines = compared(input, twin);
    if (!lines) return { input, isOpen: !input.role || inputs.length <= 2, stretches: whole };
    // Only its own lines are drawn. Where the other has more, the lines around that place stay in view.
    const marked = stretches(lines).map((stretch) => ({
      ...stretch,
      lines: stretch.lines.flatMap((line): CodeLine | [] =>
        line.number ? { ...line, change: line.change && 'differs' } : [],
      ),
    }));
    return { input, isOpen: true, stretches: marked };
  });
}

/** In characters, where two examples stand side by side. */
const PANEL_WIDTH = 38;

/** Side by side, such a line would be cut off, and the two examples could look the same. */
export function hasLongMarkedLine(files: ShownFile[]): boolean {
  return files
    .flatMap(({ stretches }) => stretches.flatMap(({ lines }) => lines))
    .some(({ change, text }) => change && text.replaceAll('\t', '    ').length > PANEL_WIDTH);
}
