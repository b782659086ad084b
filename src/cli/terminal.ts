import { Pen, terminalText } from '../../checks/report/terminal-text.ts';

export interface Output {
  write(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
  hasColors?(): boolean;
}

/** The process's standard streams, or a test's. */
export interface Streams {
  stdin: AsyncIterable<Uint8Array>;
  stdout: Output;
  stderr: Output;
}

export const EXIT = { clean: 0, findings: 1, trouble: 2 } as const;

/** Wrong use or an unreadable path: the message is all that the user needs. */
export class UsageError extends Error {}

/** Node's `hasColors` follows `NO_COLOR` and `TERM`, and only a terminal has it. */
export function hasColour(output: Output): boolean {
  return output.hasColors?.() ?? false;
}

export function penFor(output: Output): Pen {
  return new Pen(hasColour(output));
}

export function printLines(output: Output, lines: string[]): void {
  output.write(`${lines.join('\n')}\n`);
}

export function warn({ stderr }: Streams, message: string): void {
  stderr.write(`operator-conventions: ${terminalText(message)}\n`);
}

/** "no such file or directory", out of "ENOENT: no such file or directory, open 'a.yaml'". */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
