import { type Claim, judged } from '../../../core/coverage.ts';
import type { Workspace } from '../../../core/workspace.ts';
import { hasApiMarkers } from '../../../input/file-kinds.ts';
import { stringOf } from '../../../platform/go/literals.ts';
import { readGo } from '../../../platform/go/read.ts';
import { goIn } from '../../../platform/go/source.ts';
import type { GoNode } from '../../../platform/go/tree.ts';
import type { GoFindings } from '../../analysis.ts';
import { findFatalDiscovery } from './partial-discovery.ts';
import { findGroupChecks } from './platform-checks.ts';
import { functionsIn } from './syntax.ts';
import { findVersionUses } from './version-flow.ts';

/** Other Go is not parsed. */
const MAY_MATTER = /clusterversion|\bcv\.Status|\.Server(?:Groups|Preferred)/i;

function namesClusterVersion(node: GoNode): boolean {
  if (node.kind === 'String') return /^clusterversions?$/i.test(stringOf(node) ?? '');
  return node.kind.endsWith('Name') && /^cv$|clusterversion/i.test(node.text);
}

export async function readGoChecks(workspace: Workspace): Promise<GoFindings & { claims: Claim[] }> {
  const pieces = workspace.passages.flatMap(goIn);
  const trees = await Promise.all(
    pieces.filter(({ text }) => MAY_MATTER.test(text)).map((code) => readGo(workspace, code)),
  );
  const files = trees.map(({ root }) => functionsIn(root));
  return {
    // API types hold far more than this convention looks at.
    claims: pieces.flatMap(({ span, text }) => (hasApiMarkers(text) ? [] : judged(span, 'go-source', 'Go source'))),
    versionUses: files
      .filter((file) => file.some(({ nodes }) => nodes.some(namesClusterVersion)))
      .flatMap(findVersionUses),
    groupChecks: files.flatMap(findGroupChecks),
    fatalDiscovery: files.flatMap(findFatalDiscovery),
  };
}
