import type { Run } from './run.ts';
import { formatText } from './text.ts';

type Formatter = (run: Run) => string;

/** Each gives its formatter. Only the default one is loaded with every run. */
export const FORMATS = {
  text: async () => formatText,
  json: async () => (await import('./json.ts')).formatJson,
  sarif: async () => (await import('./sarif.ts')).formatSarif,
  github: async () => (await import('./github.ts')).formatGithub,
  markdown: async () => (await import('./markdown.ts')).formatMarkdown,
  compact: async () => (await import('./compact.ts')).formatCompact,
} satisfies Record<string, () => Promise<Formatter>>;

export type Format = keyof typeof FORMATS;

export async function formatAs(format: Format, run: Run): Promise<string> {
  return (await FORMATS[format]())(run);
}
