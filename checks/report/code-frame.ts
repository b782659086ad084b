import { unicodePattern } from '../core/collections.ts';
import { inputKey, Source, sourceOf } from '../core/source.ts';
import type { Finding, Input } from '../index.ts';
import { type SecretFinder, secretFinder } from '../input/secrets/find.ts';
import { maskedText } from '../input/secrets/mask.ts';
import { type Pen, SEVERITY_STYLES, terminalText } from './terminal-text.ts';

const WIDTH = 110;
const LEAD = 40;
const LINES_BEFORE = 2;
const MARK = unicodePattern(String.raw`\p{M}`, 'g');
const WIDE = unicodePattern(
  String.raw`[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]`,
  'g',
);

function cellsOf(text: string): number {
  const shown = terminalText(text);
  // The Unicode classes are slow to compile, and most lines need none.
  if (!/[^ -~]/.test(shown)) return shown.length;
  return [...shown.replace(MARK(), '').replace(WIDE(), '  ')].length;
}

/** A long line is cut around `from`, never between the halves of a surrogate pair. */
function excerpt(line: string, from: number, to: number): string {
  const part = line.slice(from, to).replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, '');
  return `${from > 0 ? '…' : ''}${part}${to < line.length ? '…' : ''}`;
}

/** Draws the lines that findings point at, without their secrets: logs are often public. */
export class CodeFrames {
  readonly #pen: Pen;
  readonly #inputs: Map<string, Input>;
  readonly #secretsOf: SecretFinder;
  // Findings come in input order, so one file at a time is enough.
  #current: { input: Input; source: Source } | undefined;

  constructor(inputs: Input[], pen: Pen) {
    this.#pen = pen;
    this.#secretsOf = secretFinder(inputs.map(sourceOf));
    this.#inputs = new Map(inputs.map((input) => [inputKey(input.name, input.role), input]));
  }

  of(finding: Finding): string[] {
    const source = this.#maskedSourceOf(finding);
    const line = source?.line(finding.line);
    if (!source || line === undefined) return [];
    const start = finding.column - 1;
    const end = finding.endLine === finding.line ? finding.endColumn - 1 : line.length;
    const from = end > WIDTH ? Math.max(0, start - LEAD) : 0;
    const first = from > 0 ? finding.line : Math.max(1, finding.line - LINES_BEFORE);
    const gutter = (label: number | ''): string =>
      this.#pen.text(`  ${String(label).padStart(String(finding.line).length)} |`, 'dim');
    const shown = Array.from({ length: finding.line - first + 1 }, (_, index) => {
      const text = excerpt(source.line(first + index) ?? '', from, from + WIDTH);
      return `${gutter(first + index)} ${this.#pen.text(text)}`.trimEnd();
    });
    const indent = ' '.repeat(cellsOf(line.slice(from, start)) + Math.sign(from));
    const carets = '^'.repeat(Math.max(1, cellsOf(line.slice(start, Math.min(end, from + WIDTH)))));
    return [...shown, `${gutter('')} ${indent}${this.#pen.text(carets, SEVERITY_STYLES[finding.severity])}`];
  }

  #maskedSourceOf({ role, file }: Finding): Source | undefined {
    const input = this.#inputs.get(inputKey(file, role));
    if (!input) return undefined;
    if (this.#current?.input !== input) {
      const source = sourceOf(input);
      const text = maskedText(source, this.#secretsOf);
      this.#current = { input, source: text === source.text ? source : new Source({ ...input, text }, 0) };
    }
    return this.#current.source;
  }
}
