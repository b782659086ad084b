import type { Workspace } from '../../core/workspace.ts';
import type { GoCode, GoTree } from './tree.ts';

/** Loads the parser. What it gives parses a piece of Go that `goIn` found, once for all conventions and checks. */
export async function goReader(workspace: Workspace): Promise<(code: GoCode) => GoTree> {
  const { parseGo } = await import('./parser.ts');
  return (code) => workspace.remember(code.span.source, `go ${code.span.start} ${code.span.end}`, () => parseGo(code));
}
