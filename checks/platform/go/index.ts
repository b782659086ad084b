import { defineConvention } from '../../core/convention.ts';
import type { Passage } from '../../core/workspace.ts';
import { isGoFile } from '../../input/file-kinds.ts';
import { holdsApiTypes } from './api-types.ts';

/** Other Go in a paste is often a few lines of a function, which need not parse. */
function mustParse(passage: Passage): boolean {
  const { name, discovered, changed } = passage.source;
  return !passage.isDiff && (!discovered || changed) && (isGoFile(name) || holdsApiTypes(passage));
}

/** Reports the Go that was given by name, or has changed, and does not parse. */
export const goSource = defineConvention({
  slug: 'input',
  applies: ({ passages }) => passages.some(mustParse),
  loadModel: async () => (await import('./syntax-errors.ts')).syntaxModel(mustParse),
});
