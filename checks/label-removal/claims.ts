import { type Claim, irrelevant, judged, notJudged } from '../core/coverage.ts';
import { stringAt } from '../core/json.ts';
import { code } from '../core/wording.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { isFromDiff } from '../input/diff/side.ts';
import { identityInAnyNamespace } from '../input/identity.ts';
import { type Bundle, type Inventory, inventoryOf } from '../platform/inventory/index.ts';
import { goesWithOldCsv } from './model/install-plan.ts';
import { deploymentsOf } from './read/csv.ts';
import { claimLabels, isForCluster } from './without-simulation.ts';

function withoutTwin(manifest: Manifest, text: string): Claim {
  const { kind, name } = manifest.ref;
  return notJudged(manifest.span, 'no-twin', `${code(kind)} ${name ? code(name) : 'without a name'} ${text}`);
}

function droppedFrom(bundle: Bundle, inventory: Inventory): Claim[] {
  const old = inventory.stepsTo(bundle)[0]?.from;
  if (!old?.csv.source.role || bundle.manifests.length + Number(bundle.hasAnnotationsFile) === 0) return [];
  const kept = new Set(bundle.manifests.map(identityInAnyNamespace));
  return old.manifests
    .filter((manifest) => !kept.has(identityInAnyNamespace(manifest)))
    .map((manifest) =>
      withoutTwin(
        manifest,
        `is not in the new bundle, so the upgrade ${goesWithOldCsv(manifest) ? 'deletes it' : 'leaves it as it is'}`,
      ),
    );
}

/** `helm test` creates it, and no release holds it. */
function isChartTest({ value }: Manifest): boolean {
  return /^test(?:-success|-failure)?$/.test(stringAt(value, 'metadata', 'annotations', 'helm.sh/hook') ?? '');
}

export function claimManifests(workspace: Workspace): Claim[] {
  const { manifests, context } = workspace;
  const inventory = inventoryOf(workspace);
  // A repository's past and a diff are given whole, so an object that they lack is new.
  const expectsTwins = context.some(({ source }) => !source.background && !isFromDiff(source));
  const ofNew = manifests.flatMap((manifest): Claim | Claim[] => {
    const lacksTwin = expectsTwins && isForCluster(manifest) && inventory.upgradesTo(manifest).length === 0;
    if (!lacksTwin) return claimLabels(manifest);
    if (isChartTest(manifest)) return irrelevant(manifest.span, 'chart-test');
    return withoutTwin(manifest, 'has no old or live twin, so no upgrade was simulated');
  });
  if (context.length === 0) return ofNew;
  const twinsOfDeployments = manifests
    .flatMap((csv) =>
      deploymentsOf(csv).flatMap((each) => inventory.upgradesTo(each.manifest, inventory.bundleOf(csv))),
    )
    .flatMap(({ ties = [] }) => ties.flatMap(({ all }) => all));
  return [
    ...ofNew,
    ...twinsOfDeployments.map(({ span }) => judged(span, 'twin')),
    ...inventory.gathered.bundles.flatMap((bundle) => droppedFrom(bundle, inventory)),
  ];
}
