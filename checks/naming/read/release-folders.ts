import { groupBy } from '../../core/collections.ts';
import type { Manifest } from '../../core/workspace.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { isDeletion } from '../../platform/annotations.ts';
import { isOperatorName, knownOperator } from '../../platform/cluster-operators/catalogue.ts';
import { isClusterOperator, isLive } from '../../platform/cluster-operators/kinds.ts';
import type { Folder } from '../../platform/inventory/index.ts';
import { subdomainFaults } from '../../platform/names.ts';
import type { OperatorManifest, ReleaseFolder } from '../analysis.ts';
import { borrowedBy } from '../model/borrowed.ts';
import { parseFileName } from '../model/file-names.ts';
import { shortName } from '../model/short-name.ts';

/** A real release has one copy of a Deployment for each profile, of which there are a handful. */
const MOST_COPIES = 16;

function releaseFolder(manifests: Manifest[]): ReleaseFolder {
  const rolledOut = manifests.filter((manifest) => manifest.ref.kind === 'Deployment' && !isDeletion(manifest));
  const copies = groupBy(rolledOut, ({ ref }) => shortName(ref.name));
  return {
    files: new Map(manifests.toReversed().map((manifest) => [manifest.source, manifest])),
    deployments: new Map(Array.from(copies, ([name, all]) => [name, all.slice(0, MOST_COPIES)])),
  };
}

function operatorManifest(manifest: Manifest, folder: ReleaseFolder): OperatorManifest {
  const { name } = manifest.ref;
  const short = shortName(name);
  const listed = knownOperator(name)?.deployment;
  const ownDeployments = (listed && folder.deployments.get(shortName(listed))) || folder.deployments.get(short);
  const beside = [...folder.deployments.values()].flatMap(([first]) => first?.ref.name ?? []);
  const inFileName = parseFileName(manifest.source.name.split('/').at(-1) ?? '')?.component;
  return {
    manifest,
    name,
    short,
    nameFaults: hasPlaceholder(name) ? [] : subdomainFaults(name),
    isSettled: hasPlaceholder(name) || isOperatorName(name),
    ownDeployments: ownDeployments ?? [],
    borrowed: ownDeployments ? undefined : borrowedBy(name, beside.length > 0 || !inFileName ? beside : [inFileName]),
    folder,
  };
}

/** Each folder is one component's manifests, and is judged by itself. */
export function operatorManifestsIn({ manifests }: Folder): OperatorManifest[] {
  const shipped = manifests.filter((manifest) => isClusterOperator(manifest) && !isLive(manifest));
  if (shipped.length === 0) return [];
  const folder = releaseFolder(manifests);
  return shipped.map((manifest) => operatorManifest(manifest, folder));
}
