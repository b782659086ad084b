const PLACEHOLDER = /\$\{\{?[\w.:-]+\}|\$\([A-Z_][A-Z\d_]*\)|\{\{/;

/** A value that something replaces before the cluster sees it: `${NAME}`, `$(NAME)` or a quoted `{{ … }}`. It cannot be judged. */
export function hasPlaceholder(value: unknown): boolean {
  return typeof value === 'string' && PLACEHOLDER.test(value);
}
