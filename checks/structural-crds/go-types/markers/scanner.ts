// The tokens of Go's text/scanner, as controller-gen sets it up for a marker's arguments.

export type ArgumentFault =
  | { code: 'expected'; wanted: string; found: string }
  | { code: 'bad-string' | 'bad-number' | 'extra-text' | 'unknown-argument' | 'missing-argument'; found: string }
  | { code: 'newer-argument'; found: string; since: string };

export class ArgumentError extends Error {
  readonly fault: ArgumentFault;

  constructor(fault: ArgumentFault) {
    super(fault.code);
    this.fault = fault;
  }
}

export interface Token {
  type: 'name' | 'int' | 'float' | 'string' | 'mark' | 'end';
  text: string;
  start: number;
}

const NAME = /[\p{L}_][\p{L}\p{Nd}_]*/uy;
const NUMBER = /0[xX][\da-fA-F_]*|0[bBoO][\d_]*|(?:\d[\d_]*(?:\.[\d_]*)?|\.\d[\d_]*)(?:[eEpP][+-]?[\d_]*)?/y;
const VALID_NUMBER = /^(?:0[xX][\da-fA-F_]+|0[bBoO][\d_]+|0[0-7_]*|[1-9][\d_]*|[\d_]*\.[\d_]*|[\d_.]+[eE][+-]?\d+)$/;
const STRING = /"(?:\\.|[^"\\])*"|`[^`]*`/y;

export class Scanner {
  readonly text: string;
  offset: number;

  constructor(text: string, offset: number) {
    this.text = text;
    this.offset = offset;
  }

  copy(): Scanner {
    return new Scanner(this.text, this.offset);
  }

  /** Skips white space, and gives the next character; empty at the end. */
  peek(): string {
    while (this.text[this.offset] === ' ' || this.text[this.offset] === '\t') this.offset++;
    return this.text[this.offset] ?? '';
  }

  /** Inside a bare string, digits are not read as numbers. */
  scan(readsNumbers = true): Token {
    const first = this.peek();
    const start = this.offset;
    const token = (type: Token['type'], text: string): Token => {
      this.offset = start + text.length;
      return { type, text, start };
    };
    const name = this.#match(NAME);
    if (name) return token('name', name);
    const number = readsNumbers ? this.#match(NUMBER) : undefined;
    if (number && !VALID_NUMBER.test(number)) throw new ArgumentError({ code: 'bad-number', found: number });
    if (number) return token(/^[\d_]+$|^0[xXbBoO]/.test(number) ? 'int' : 'float', number);
    if (first !== '"' && first !== '`') return token(first ? 'mark' : 'end', first);
    const literal = this.#match(STRING);
    if (!literal) throw new ArgumentError({ code: 'bad-string', found: this.text.slice(start) });
    return token('string', literal);
  }

  expect(mark: string): void {
    const { text } = this.scan();
    if (text !== mark) throw new ArgumentError({ code: 'expected', wanted: `\`${mark}\``, found: text });
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text)?.[0];
  }
}
