import { inInput, type Span } from '../../core/source.ts';
import type { Role } from '../../core/types.ts';

/** A place that a verdict names, in the input as it was given. */
export function linesOf(span: Span): { file: string; role?: Role; line: number; endLine: number } {
  const { source, start, end } = inInput(span);
  const [line, endLine] = [source.position(start).line, source.position(end).line];
  return { file: source.name, ...(source.role && { role: source.role }), line, endLine };
}
