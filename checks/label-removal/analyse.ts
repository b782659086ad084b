import { groupBy } from '../core/collections.ts';
import type { Model } from '../core/convention.ts';
import { type Claim, irrelevant, judged, LABELS_ONLY, notJudged } from '../core/coverage.ts';
import { code } from '../core/wording.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { APPLIERS, type Applier } from '../platform/appliers.ts';
import { identityInAnyNamespace } from '../platform/inventory/identity.ts';
import { type Bundle, type Inventory, inventoryOf } from '../platform/inventory/index.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import type { Analysis, Upgrade } from './analysis.ts';
import { isUnremarkable } from './applies.ts';
import { explainRefusals } from './findings/explained.ts';
import { readRefusals } from './messages.ts';
import { followInstallPlan, goesWithOldCsv, type PlanStep } from './model/install-plan.ts';
import { underEach, underRivals } from './model/settle.ts';
import { APPLIER_OF_CSV_DEPLOYMENTS, type ApplyOptions } from './model/simulate.ts';
import type { Simulation } from './model/types.ts';
import { deploymentsOf, isCsv } from './read/csv.ts';
import { readDiffs } from './read/diff/read.ts';
import { isForCluster, type Subject, SubjectReader } from './read/subjects.ts';
import { rules } from './rule-list.ts';
import type { UpgradeVerdict } from './verdict.ts';
import { upgradeVerdict } from './verdicts/upgrade.ts';

function simulateAll(subject: Subject, options: ApplyOptions): Upgrade {
  const { sent, pasts, rivals, applier: inUse } = subject;
  const under = (applier: Applier): Simulation =>
    rivals
      ? underRivals(applier, sent, pasts, options, rivals)
      : // Only the applier in use takes the steps that skip versions.
        underEach(applier, sent, applier === inUse ? pasts : pasts.slice(0, 1), options);
  const simulations = Object.fromEntries(APPLIERS.map((applier) => [applier, under(applier)]));
  return { ...subject, simulations: simulations as Upgrade['simulations'] };
}

/** A failure in one object of a bundle keeps others from being written. */
function followInstallPlans(upgrades: Upgrade[], inventory: Inventory): void {
  const ofOlm = upgrades.filter(({ applier }) => applier === APPLIER_OF_CSV_DEPLOYMENTS);
  for (const [csv, members] of groupBy(ofOlm, ({ sent }) => sent.csv)) {
    if (!csv || !members.some(({ history }) => history)) continue;
    const steps = new Map<Manifest, PlanStep>(
      members.map(({ sent, simulations }) => [
        sent.manifest,
        { manifest: sent.manifest, sent, simulation: simulations[APPLIER_OF_CSV_DEPLOYMENTS] },
      ]),
    );
    const bundle = inventory.bundleOf(csv);
    const shipped = bundle?.manifests.filter(({ source }) => source.folder === csv.source.folder) ?? [];
    const objects = shipped.map((manifest) => steps.get(manifest) ?? { manifest });
    const deployments = [...steps.values()].filter(({ sent }) => sent?.pathInCsv);
    followInstallPlan(csv, bundle && inventory.stepsTo(bundle)[0]?.from.csv, objects, deployments);
  }
}

function remarkOn(manifest: Manifest, text: string): Claim {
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
      remarkOn(
        manifest,
        `is not in the new bundle, so the upgrade ${goesWithOldCsv(manifest) ? 'deletes it' : 'leaves it as it is'}`,
      ),
    );
}

function analyse(workspace: Workspace): Analysis {
  const { options, passages, manifests, context } = workspace;
  const inventory = inventoryOf(workspace);
  const reader = new SubjectReader(workspace);
  const diffs = readDiffs(passages.filter(({ isDiff, source }) => isDiff && !source.discovered));
  const added = diffs.objects.filter(({ previous }) => !previous).map(({ manifest }) => manifest);
  const expectsTwins = context.some(({ source }) => !source.background);
  const subjects = manifests.filter(isForCluster).flatMap((manifest) => {
    const twins = inventory.upgradesTo(manifest);
    const mayHaveTwins = twins.length > 0 || (isCsv(manifest) && context.length > 0);
    // The past of a repository is given whole, so an object that it lacks is new.
    if (twins.length === 0 && expectsTwins) added.push(manifest);
    return mayHaveTwins || options.applier || !isUnremarkable(manifest) ? reader.ofFile(manifest, twins) : [];
  });
  const applyOptions = { force: options.force ?? false, fieldManager: options.fieldManager || undefined };
  const upgrades = [...subjects, ...diffs.objects.flatMap((object) => reader.ofDiff(object))].map((subject) =>
    simulateAll(subject, applyOptions),
  );
  followInstallPlans(upgrades, inventory);
  const { refusals, recognised } = explainRefusals(messageTexts(workspace).flatMap(readRefusals), upgrades);
  const skipped = [
    ...added.map((manifest) => remarkOn(manifest, 'has no old or live twin, so no upgrade was simulated')),
    ...diffs.removed.map((manifest) => remarkOn(manifest, 'has no twin on the new side of the diff')),
    ...(context.length > 0 ? inventory.gathered.bundles.flatMap((bundle) => droppedFrom(bundle, inventory)) : []),
  ];
  const looked = manifests.flatMap((manifest) => {
    if (isForCluster(manifest)) return judged(manifest.span, LABELS_ONLY);
    return Object.hasOwn(manifest.value, 'metadata') ? [] : irrelevant(manifest.span, 'tool-configuration');
  });
  const twins = manifests
    .filter(isCsv)
    .flatMap((csv) =>
      deploymentsOf(csv).flatMap(({ manifest }) => inventory.upgradesTo(manifest, inventory.bundleOf(csv))),
    )
    .flatMap(({ ties = [] }) => ties.flatMap(({ all }) => all));
  const claims = [
    ...looked,
    ...twins.map(({ span }) => judged(span, 'twin')),
    ...diffs.recognised,
    ...recognised,
    ...skipped,
  ];
  return { upgrades, refusals, gaps: diffs.gaps, claims };
}

export const model: Model<Analysis, UpgradeVerdict> = {
  rules,
  analyse,
  verdicts: ({ upgrades }) => upgrades.filter(({ hasVerdict }) => hasVerdict).map(upgradeVerdict),
  claims: ({ claims }) => claims,
  optionsRead: ({ upgrades }) => (upgrades.length > 0 ? ['applier', 'force', 'fieldManager'] : []),
};
