const PLACEHOLDER = /\$\{\{?[\w.:-]+\}|\$\([A-Z_][A-Z\d_]*\)|\$[A-Z][A-Z\d_]{2,}\b|\{\{/;

/** A value that something replaces before the cluster sees it: `${NAME}`, `$(NAME)`, `$NAME` or a quoted `{{ … }}`. */
export function hasPlaceholder(value: unknown): boolean {
  return typeof value === 'string' && PLACEHOLDER.test(value);
}

/** In `[${NAME}]` the braces break the YAML. `$(NAME)` is as long, parses, and is still a placeholder. */
export function withoutPlaceholderBraces(text: string): string {
  return text.replace(/\$\{(\w{1,200})\}/g, (_, name: string) => `$(${name.toUpperCase()})`);
}
