import type { Model, ReleaseLimit } from '../core/convention.ts';
import { type Claim, judged, notJudged } from '../core/coverage.ts';
import { valueAt } from '../core/json.ts';
import type { Span } from '../core/source.ts';
import { code } from '../core/wording.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { isPasted } from '../input/file-kinds.ts';
import { readClusterVersion } from '../platform/cluster-operators/cluster-version.ts';
import { isClusterVersion } from '../platform/cluster-operators/kinds.ts';
import { PART_NAMES } from '../platform/inventory/bundle-parts.ts';
import type { Bundles } from '../platform/inventory/bundles.ts';
import { inventoryOf } from '../platform/inventory/index.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import { CRD, isCsv, isStatusEntry, mayShipInBundle } from '../platform/olm/kinds.ts';
import type { Analysis } from './analysis.ts';
import { MESSAGES } from './messages.ts';
import { checkCluster } from './model/requirements.ts';
import { readBundle } from './read/bundle.ts';
import { readCharts } from './read/chart.ts';
import { readCluster } from './read/cluster.ts';
import { readGo } from './read/go/read.ts';
import { findGrants } from './read/grants.ts';
import { readLabels } from './read/labels.ts';
import { decodeMessages } from './read/messages.ts';
import { rules } from './rule-list.ts';
import type { VersionVerdict } from './verdict.ts';
import { bundleVerdict } from './verdicts/bundle.ts';
import { clusterVersionVerdict } from './verdicts/cluster-version.ts';

/** A ClusterServiceVersion's requirements are read as one text, in which each message follows its `kind`. */
function requirementTexts(manifest: Manifest): Span[] {
  if (manifest.source.discovered) return [];
  if (isStatusEntry(manifest)) return [manifest.span];
  if (valueAt(manifest.value, 'status', 'phase') === 'Succeeded') return [];
  return ['reason', 'message', 'requirementStatus'].flatMap((field) => manifest.place(['status', field])?.value ?? []);
}

function messagesIn({ manifests, passages }: Workspace): Span[] {
  const hasRequirements = (manifest: Manifest): boolean => isCsv(manifest) || isStatusEntry(manifest);
  return [
    ...messageTexts({ passages, manifests: manifests.filter((manifest) => !hasRequirements(manifest)) }),
    ...manifests.filter(hasRequirements).flatMap(requirementTexts),
  ];
}

function leftOutOfBundles({ bundles, bases, strays, loose }: Bundles): Claim[] {
  const why = bundles.length > 0 ? 'cannot tell which bundle it belongs to' : 'its ClusterServiceVersion is missing';
  return [
    ...bases.map(({ span }) =>
      notJudged(span, 'csv-base', 'a ClusterServiceVersion that is no bundle: it has no `metadata/annotations.yaml`'),
    ),
    ...strays
      .flat()
      .map(({ at, kind }) => notJudged(at, 'outside-bundle', `${PART_NAMES[kind]}, checked only by itself: ${why}`)),
    ...loose.map((manifest) => {
      const advice = mayShipInBundle(manifest)
        ? 'put it in the `manifests/` folder of the one that ships it'
        : 'OLM installs no object of that kind';
      return notJudged(
        manifest.span,
        'outside-bundle',
        `a ${code(manifest.ref.kind)} that was not counted with any bundle: ${advice}`,
      );
    }),
  ];
}

function analyse(workspace: Workspace, limits: ReleaseLimit[]): Analysis {
  const { manifests, passages } = workspace;
  const inventory = inventoryOf(workspace);
  const { gathered } = inventory;
  const output = readCluster(
    passages.filter(({ source }) => isPasted(source)),
    inventory.chosenRelease,
  );
  const { cluster } = output;
  const limitOf = new Map(limits.map((limit) => [limit.manifest, limit]));
  const bundles = gathered.bundles
    .map((bundle) => readBundle(bundle, inventory.stepsTo(bundle), limitOf))
    .map((bundle) => ({ ...bundle, clusterChecks: cluster && checkCluster(bundle, cluster) }));
  const parts = [...gathered.bundles.flatMap((bundle) => bundle.parts), ...gathered.strays.flat()];
  const go = passages.flatMap(readGo);
  const charts = passages.flatMap(readCharts);
  const messages = decodeMessages(messagesIn(workspace), MESSAGES, bundles);
  const clusterVersions = manifests
    .filter((each) => isClusterVersion(each) && (!each.source.discovered || valueAt(each.value, 'status')))
    .map((manifest) => ({ manifest, ...readClusterVersion(manifest) }));
  const isUsed =
    bundles.length + clusterVersions.length > 0 || (inventory.release && manifests.some(({ ref }) => ref.kind === CRD));
  const unused = isUsed ? [] : output.recognised.slice(0, 1);
  return {
    bundles,
    labels: [...bundles.map(({ labels }) => labels), ...gathered.strays.map((group) => readLabels(group, false))],
    cluster,
    clusterVersions,
    grants: findGrants(
      bundles,
      manifests,
      go.flatMap(({ markers }) => markers),
    ),
    goUses: go.flatMap(({ uses }) => uses),
    charts,
    decoded: messages.decoded,
    claims: [
      ...bundles.flatMap(({ manifests }) => manifests.map(({ span }) => judged(span, 'in-bundle'))),
      ...parts.map(({ at, kind }) => judged(at, 'bundle-metadata', PART_NAMES[kind])),
      ...charts.map(({ at }) => judged(at, 'chart', "a chart's `Chart.yaml`")),
      ...go.flatMap((reading) => reading.recognised),
      ...output.recognised,
      ...messages.claims,
      ...leftOutOfBundles(gathered),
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
  verdicts: ({ bundles, clusterVersions, cluster }) => [
    ...bundles.map((bundle) => bundleVerdict(bundle, cluster)),
    ...clusterVersions.map((each) => clusterVersionVerdict(each, cluster)),
  ],
  claims: ({ claims }) => claims,
  optionsRead: ({ bundles, clusterVersions }) => (bundles.length + clusterVersions.length > 0 ? ['release'] : []),
};
