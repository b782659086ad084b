import type { FailedUpgrade, Model, ReleaseLimit } from '../core/convention.ts';
import { judged, notJudged } from '../core/coverage.ts';
import { valueAt } from '../core/json.ts';
import type { Span } from '../core/source.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { isPasted } from '../input/file-kinds.ts';
import { readClusterVersion } from '../platform/cluster-operators/cluster-version.ts';
import { isClusterVersion } from '../platform/cluster-operators/kinds.ts';
import { inventoryOf } from '../platform/inventory/index.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import { CRD, isCsv, isStatusEntry } from '../platform/olm/kinds.ts';
import type { Analysis, Bundle, Cluster } from './analysis.ts';
import { claimsOnBundles, claimsOnCatalogs } from './claims.ts';
import { findDeletedPackages } from './model/catalog/change.ts';
import { judgeCatalogs } from './model/catalog/judge.ts';
import { findStepFailures } from './model/catalog/step-failures.ts';
import { excludedByLabel } from './model/label-fit.ts';
import { checkCluster } from './model/requirements.ts';
import { readBundle } from './read/bundle.ts';
import { readCharts } from './read/chart.ts';
import { readCluster, releaseOf } from './read/cluster.ts';
import { maxesOf, minKubesOf } from './read/copies.ts';
import { readGoChecks } from './read/go/read.ts';
import { findGrants } from './read/grants.ts';
import { readLabels } from './read/labels.ts';
import { listedLimitsReader } from './read/listed-limits.ts';
import { decodeMessages } from './read/messages.ts';
import { findOlmObjects } from './read/operator-groups.ts';
import { rules } from './rule-list.ts';
import type { VersionVerdict } from './verdict.ts';
import { bundleVerdict } from './verdicts/bundle.ts';
import { catalogVerdicts } from './verdicts/catalog.ts';
import { clusterVersionVerdict } from './verdicts/cluster-version.ts';

/** A ClusterServiceVersion's requirements are read as one text, in which each message follows its `kind`. */
function requirementTexts(manifest: Manifest): Span[] {
  if (manifest.source.discovered) return [];
  if (valueAt(manifest.value, 'status', 'phase') === 'Succeeded') return [];
  return ['reason', 'message', 'requirementStatus'].flatMap((field) => manifest.place(['status', field])?.value ?? []);
}

/** Of a pasted list of requirements only the first is taken for a manifest, so such an input is read whole. */
function messagesIn({ manifests, passages }: Workspace): Span[] {
  const lists = new Set(manifests.filter(isStatusEntry).flatMap(({ source }) => (source.discovered ? [] : source)));
  const texts = [
    ...messageTexts({ passages, manifests: manifests.filter((manifest) => !isCsv(manifest)) }),
    ...manifests.filter(isCsv).flatMap(requirementTexts),
  ];
  return [...texts.filter(({ source }) => !lists.has(source)), ...Array.from(lists, (source) => source.whole)];
}

function judgeBundles(workspace: Workspace, limits: ReleaseLimit[], cluster: Cluster | undefined): Bundle[] {
  const inventory = inventoryOf(workspace);
  const limitOf = new Map(limits.map((limit) => [limit.manifest, limit]));
  const olmObjects = findOlmObjects(workspace);
  const packagesWithCatalog = new Set(inventory.catalogs.current.map(({ packageName }) => packageName));
  const bundles = inventory.gathered.bundles.map((bundle) =>
    readBundle(bundle, { steps: inventory.stepsTo(bundle), limitOf, olmObjects, packagesWithCatalog }),
  );
  if (!cluster) return bundles;
  const release = releaseOf(cluster);
  const excluded = release ? excludedByLabel(bundles, release, inventory.catalogs.current) : undefined;
  return bundles.map((bundle) => ({
    ...bundle,
    clusterChecks: checkCluster(bundle, cluster),
    ...(excluded?.has(bundle) && { excludedRelease: release }),
  }));
}

async function analyse(workspace: Workspace, limits: ReleaseLimit[], failed: FailedUpgrade[]): Promise<Analysis> {
  const { manifests, passages } = workspace;
  const inventory = inventoryOf(workspace);
  const { gathered } = inventory;
  const output = readCluster(
    passages.filter(({ source }) => isPasted(source)),
    inventory.chosenRelease,
  );
  const { cluster } = output;
  const release = cluster && releaseOf(cluster);
  const bundles = judgeBundles(workspace, limits, cluster);
  const catalogs = judgeCatalogs(inventory.catalogs, { bundles, release, limitsIn: listedLimitsReader() });
  const deletedPackages = findDeletedPackages(inventory.catalogs, workspace.sources);
  const listed = catalogs.flatMap((catalog) => catalog.limits);
  const go = await readGoChecks(workspace);
  const charts = passages.flatMap(readCharts);
  const messages = decodeMessages(messagesIn(workspace), bundles);
  const clusterVersions = manifests
    .filter((each) => isClusterVersion(each) && (!each.source.discovered || valueAt(each.value, 'status')))
    .map((manifest) => ({ manifest, ...readClusterVersion(manifest) }));
  const operatorGroups = bundles.length > 0 ? findOlmObjects(workspace).groups : [];
  const hasCrd = manifests.some(({ ref }) => ref.kind === CRD);
  const isUsed = bundles.length + catalogs.length + clusterVersions.length > 0 || (inventory.release && hasCrd);
  const unused = isUsed ? [] : output.recognised.slice(0, 1);
  return {
    bundles,
    catalogs,
    deletedPackages,
    minKubes: minKubesOf(bundles, gathered.bases, listed),
    maxes: maxesOf(bundles, listed),
    labels: [...bundles.map(({ labels }) => labels), ...gathered.strays.map((group) => readLabels(group, false))],
    cluster,
    release,
    stepFailures: findStepFailures(bundles, inventory.allBundles, failed),
    clusterVersions,
    grants: findGrants(bundles),
    go,
    charts,
    decoded: messages.decoded,
    claims: [
      ...claimsOnBundles(gathered),
      ...claimsOnCatalogs(inventory.catalogs, passages, bundles.length > 0),
      ...operatorGroups.map(({ span }) => judged(span, 'operator-group')),
      ...charts.map(({ at }) => judged(at, 'chart', "a chart's `Chart.yaml`")),
      ...go.claims,
      ...output.recognised,
      ...messages.claims,
      ...output.skipped,
      ...unused.map(({ at }) =>
        notJudged(
          at,
          'unused-output',
          'output about a cluster: add a bundle or a CRD to see whether it installs there',
        ),
      ),
    ],
  };
}

export const model: Model<Analysis, VersionVerdict> = {
  rules,
  analyse,
  verdicts: ({ bundles, catalogs, stepFailures, clusterVersions, cluster }) => [
    ...bundles.map((bundle) => bundleVerdict(bundle, cluster)),
    ...catalogVerdicts(catalogs, stepFailures),
    ...clusterVersions.map((each) => clusterVersionVerdict(each, cluster)),
  ],
  claims: ({ claims }) => claims,
  optionsRead: ({ bundles, catalogs, clusterVersions }) =>
    bundles.length + catalogs.length + clusterVersions.length > 0 ? ['release'] : [],
};
