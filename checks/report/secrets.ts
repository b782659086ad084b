// For the text that the command prints by itself. A report comes from `check` with its secrets masked.
import { Source, sourceOf } from '../core/source.ts';
import type { Input } from '../index.ts';
import { secretFinder } from '../input/secrets/find.ts';
import { maskedText } from '../input/secrets/mask.ts';

/** For another program's words, which may quote the files that it was given. */
export function maskedMessage(text: string): string {
  return maskedText(new Source({ name: 'message', text }, 0));
}

/** Gives the numbers of an input's lines that hold any part of a secret. `inputs` are all that were checked. */
export function secretLineFinder(inputs: Input[]): (input: Input) => Set<number> {
  const secretsOf = secretFinder(inputs);
  return (input) => {
    const source = sourceOf(input);
    const lines = new Set<number>();
    for (const { start, end } of secretsOf(source)) {
      for (let line = source.position(start).line; line <= source.position(end - 1).line; line++) lines.add(line);
    }
    return lines;
  };
}
