// The releases that a repository says it runs on, for objects that lie outside the bundle or chart too.
import { groupBy, memoised, memoisedWeakly } from '../../core/collections.ts';
import { listAt, stringAt } from '../../core/json.ts';
import type { Span } from '../../core/source.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { isChartFile } from '../../input/file-kinds.ts';
import { CRD } from '../olm/kinds.ts';
import { compareSemver } from '../olm/semver.ts';
import { RELEASES, type Release } from '../releases/releases.ts';
import { admissionOf, catalogEntryOf } from './bundle-facts.ts';
import { type Bundle, foldersAbove } from './bundles.ts';
import { inventoryOf } from './index.ts';
import { isWithin } from './release-constraint.ts';

export interface ClaimedReleases {
  by: 'bundle' | 'base' | 'chart';
  /** Oldest first, and never empty. */
  releases: Release[];
  /** The fields that make the claim, at least one. `at` is the value. */
  fields: { name: 'minKubeVersion' | 'label' | 'kubeVersion'; text: string; at: Span }[];
}

/** The newest bundle of a package, or a base that a bundle is generated from. */
interface Operator {
  claim: ClaimedReleases;
  /** The names of the CRDs that it owns or ships. */
  crds: string[];
}

const HIGHEST_PATCH = 99;

function claimOfBundle(bundle: Bundle, by: 'bundle' | 'base'): ClaimedReleases | undefined {
  const { releases, ...limits } = admissionOf(bundle);
  const fields = (['minKubeVersion', 'label'] as const).flatMap((name) => {
    const limit = limits[name];
    return limit ? [{ name, ...limit }] : [];
  });
  return fields.length > 0 && releases.length > 0 ? { by, releases, fields } : undefined;
}

/** Each chart's folder, with its claim if it makes one. */
function chartsIn({ passages }: Workspace): Map<string, ClaimedReleases | undefined> {
  const files = passages.flatMap(({ source, documents }) => (isChartFile(source.name) ? documents : []));
  return new Map(
    files.map((file) => {
      const text = stringAt(file.value, 'kubeVersion') ?? '';
      const releases = RELEASES.filter(({ kubernetes }) =>
        [0, HIGHEST_PATCH].some((patch) => isWithin([...kubernetes.split('.').map(Number), patch], text)),
      );
      const fields = [{ name: 'kubeVersion' as const, text, at: file.valueSpan(['kubeVersion']) }];
      return [
        file.source.folder,
        /\d/.test(text) && releases.length > 0 ? { by: 'chart', releases, fields } : undefined,
      ];
    }),
  );
}

function newestOfEachPackage(bundles: Bundle[]): Bundle[] {
  const entries = bundles.map((bundle) => ({ bundle, ...catalogEntryOf(bundle) }));
  return [...groupBy(entries, ({ packageName, stem }) => packageName ?? stem).values()].map(
    (versions) =>
      versions.reduce((a, b) => (a.version && b.version && compareSemver(a.version, b.version) < 0 ? b : a)).bundle,
  );
}

function operatorOf(bundle: Bundle, by: 'bundle' | 'base'): Operator[] {
  const claim = claimOfBundle(bundle, by);
  const owned = listAt(bundle.csv.value, 'spec', 'customresourcedefinitions', 'owned');
  const shipped = bundle.manifests.filter(({ ref }) => ref.kind === CRD).map(({ ref }) => ref.name);
  return claim ? [{ claim, crds: [...owned.flatMap((entry) => stringAt(entry, 'name') ?? []), ...shipped] }] : [];
}

/** Bundles come first: only they have the versions label, which can narrow what their base claims. */
function operatorsIn(workspace: Workspace): Operator[] {
  const { bundles, bases } = inventoryOf(workspace).gathered;
  return [
    ...newestOfEachPackage(bundles).flatMap((bundle) => operatorOf(bundle, 'bundle')),
    ...bases.flatMap((csv) => operatorOf({ csv, manifests: [], parts: [], hasAnnotationsFile: false }, 'base')),
  ];
}

const groupOf = (crdName: string): string => crdName.slice(crdName.indexOf('.') + 1);

function agreed(claims: ClaimedReleases[]): ClaimedReleases | undefined {
  return claims.every(({ releases }) => releases[0] === claims[0]?.releases[0]) ? claims[0] : undefined;
}

const claimsIn = memoisedWeakly((workspace: Workspace) => {
  const operators = operatorsIn(workspace);
  const charts = chartsIn(workspace);
  const owned = operators.flatMap(({ claim, crds }) => crds.map((name) => ({ claim, name }))).reverse();
  const ofCharts = agreed([...charts.values()].filter((claim) => claim !== undefined));
  return {
    operators,
    charts,
    ofCharts,
    byName: new Map(owned.flatMap(({ claim, name }) => [name, groupOf(name)].map((key) => [key, claim] as const))),
    // A base often lists no CRDs, as the generator adds them.
    ofOthers:
      operators.length === 0 ? ofCharts : owned.length === 0 ? agreed(operators.map(({ claim }) => claim)) : undefined,
    ofBundle: memoised((bundle: Bundle) => claimOfBundle(bundle, 'bundle')),
  };
});

/**
 * The releases that a CRD must work on: those of the bundle or chart that it lies in, or else of the
 * ClusterServiceVersion that owns it or its API group, or else of the repository's charts.
 */
export function releasesClaimedFor(crd: Manifest, workspace: Workspace): ClaimedReleases | undefined {
  const { charts, byName, ofOthers, ofBundle } = claimsIn(workspace);
  const bundle = inventoryOf(workspace).bundleOf(crd);
  if (bundle) return ofBundle(bundle);
  const ofChart = foldersAbove(crd.source)
    .map((folder) => charts.get(folder))
    .findLast((claim) => claim !== undefined);
  return ofChart ?? byName.get(crd.ref.name) ?? byName.get(groupOf(crd.ref.name)) ?? ofOthers;
}

/** What the repository as a whole claims. Undefined if nothing says, or if its operators or charts disagree. */
export function releasesClaimedBy(workspace: Workspace): ClaimedReleases | undefined {
  const { operators, ofCharts } = claimsIn(workspace);
  const claims = operators.map(({ claim }) => claim);
  return claims.length === 0 ? ofCharts : agreed(claims.filter(({ by }) => by === claims[0]?.by));
}
