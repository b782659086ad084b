import type { Source } from '../core/source.ts';

const PLACEHOLDER = /\$\{\{?[\w.:-]+\}|\$\([A-Z_][A-Z\d_]*\)|\$[A-Z][A-Z\d_]{2,}\b|\{\{/;
// Build scripts have markers of their own: `$name`, `<name>`, `__NAME__`, `@NAME@`, `%s`, `{name}`.
const SCRIPT_MARKER = /^\$\w|<[\w -]{1,64}>|__[A-Z]|@\w{1,64}@|%[sdv]|\{\w{0,64}\}/;

/** A value that something replaces before the cluster sees it: `${NAME}`, `$(NAME)`, `$NAME` or a quoted `{{ … }}`. */
export function hasPlaceholder(value: unknown): boolean {
  return typeof value === 'string' && PLACEHOLDER.test(value);
}

/** In a file that a walk found, and nobody named, a script's marker gets the benefit of the doubt too. */
export function mayBeReplaced(value: unknown, { discovered }: Source): boolean {
  return hasPlaceholder(value) || (discovered && typeof value === 'string' && SCRIPT_MARKER.test(value));
}

/** In `[${NAME}]` the braces break the YAML. `$(NAME)` is as long, parses, and is still a placeholder. */
export function withoutPlaceholderBraces(text: string): string {
  return text.replace(/\$\{(\w{1,200})\}/g, (_, name: string) => `$(${name.toUpperCase()})`);
}
