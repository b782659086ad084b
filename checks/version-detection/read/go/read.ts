import { memoised } from '../../../core/collections.ts';
import { type Claim, judged, notJudged } from '../../../core/coverage.ts';
import type { Workspace } from '../../../core/workspace.ts';
import { hasApiMarkers } from '../../../input/file-kinds.ts';
import { goReader } from '../../../platform/go/read.ts';
import { goIn } from '../../../platform/go/source.ts';
import type { GoCode } from '../../../platform/go/tree.ts';
import type { GoFindings, GoUse } from '../../analysis.ts';
import { findFatalDiscovery } from './partial-discovery.ts';
import { findGroupChecks } from './platform-checks.ts';
import { functionsIn, type GoFunction } from './syntax.ts';
import { VersionFlow } from './version-flow.ts';

// Other Go is parsed only if the version leads there.
const NAMES_CLUSTER_VERSION = /clusterversion|\bcv\.Status/i;
const MAY_READ = /status\.(?:Desired|History)|"(?:desired|history)"/i;
const MAY_DISCOVER = /\.Server(?:Groups|Preferred)/;
/** How many files away from its read the version is followed. */
const FURTHEST = 5;

const mayReadVersion = ({ text }: GoCode): boolean => NAMES_CLUSTER_VERSION.test(text) && MAY_READ.test(text);

function findVersionUses(files: GoCode[], functionsOf: (file: GoCode) => GoFunction[]): GoUse[] {
  const flow = new VersionFlow();
  const rest = new Set(files);
  let next = files.filter(mayReadVersion);
  for (let distance = 0; next.length > 0 && distance <= FURTHEST; distance++) {
    for (const file of next) rest.delete(file);
    flow.add(next.flatMap(functionsOf));
    next = [...rest].filter((file) => flow.leadsTo(file));
  }
  return [...flow.uses.values()];
}

/** A folder holds the callers too. Files that were given one by one may not. */
function claimOnUse({ read, comparison, isHandedOn }: GoUse): Claim[] {
  const reason = "what is done with ClusterVersion's version, which is handed on: check the whole repository";
  return isHandedOn && !comparison && !read.source.discovered ? [notJudged(read, 'go-version-handed-on', reason)] : [];
}

export async function readGoChecks(workspace: Workspace): Promise<GoFindings & { claims: Claim[] }> {
  const files = workspace.passages.flatMap(goIn);
  // API types hold far more than this convention looks at.
  const claims = files.flatMap(({ span, text }) => (hasApiMarkers(text) ? [] : judged(span, 'go-source', 'Go source')));
  const discovering = files.filter(({ text }) => MAY_DISCOVER.test(text));
  if (discovering.length === 0 && !files.some(mayReadVersion))
    return { claims, versionUses: [], groupChecks: [], fatalDiscovery: [] };
  const parse = await goReader(workspace);
  const functionsOf = memoised((file: GoCode) => functionsIn(file, parse(file).root));
  const versionUses = findVersionUses(files, functionsOf);
  return {
    claims: [...claims, ...versionUses.flatMap(claimOnUse)],
    versionUses,
    groupChecks: discovering.map(functionsOf).flatMap(findGroupChecks),
    fatalDiscovery: discovering.map(functionsOf).flatMap(findFatalDiscovery),
  };
}
