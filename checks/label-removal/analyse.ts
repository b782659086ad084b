import { groupBy } from '../core/collections.ts';
import type { Model } from '../core/convention.ts';
import { judged } from '../core/coverage.ts';
import type { Setting } from '../core/types.ts';
import { code } from '../core/wording.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { APPLIERS, type Applier, applierEntry, perApplier } from '../platform/appliers.ts';
import { type Inventory, inventoryOf } from '../platform/inventory/index.ts';
import { messageTexts } from '../platform/messages/texts.ts';
import { ANNOTATIONS_LIMIT_BYTES } from '../platform/names.ts';
import { isCsv } from '../platform/olm/kinds.ts';
import type { Analysis, Upgrade } from './analysis.ts';
import { claimManifests } from './claims.ts';
import { explainRefusals } from './findings/explained.ts';
import { readRefusals } from './messages.ts';
import { isHelmHook } from './model/appliers/helm-release.ts';
import { followInstallPlan, type PlanStep } from './model/install-plan.ts';
import { underAmbiguousPast, underEach } from './model/settle.ts';
import { APPLIER_OF_CSV_DEPLOYMENTS, type ApplyOptions } from './model/simulate.ts';
import type { Simulation } from './model/types.ts';
import { readPartialFiles } from './read/diff/read.ts';
import { type AppliedObject, isForCluster, ObjectReader } from './read/objects.ts';
import { isUnremarkable } from './read/unremarkable.ts';
import { rules } from './rule-list.ts';
import type { UpgradeVerdict } from './verdict.ts';
import { upgradeVerdict } from './verdicts/upgrade.ts';

// One character of text takes at most six bytes once it is copied into last-applied.
const SURELY_FITS = ANNOTATIONS_LIMIT_BYTES / 6;

function simulateAll(object: AppliedObject, options: ApplyOptions): Upgrade {
  const { sent, pasts, ambiguity, applier: inUse } = object;
  const under = (applier: Applier): Simulation =>
    ambiguity
      ? underAmbiguousPast(applier, sent, pasts, options, ambiguity)
      : // Only the applier in use takes the steps that skip versions.
        underEach(applier, sent, applier === inUse ? pasts : pasts.slice(0, 1), options);
  return { ...object, simulations: perApplier(under) };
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

function analyse(workspace: Workspace): Analysis {
  const { options, passages, manifests, context } = workspace;
  const inventory = inventoryOf(workspace);
  const reader = new ObjectReader(workspace);
  const partialFiles = readPartialFiles(passages);
  const excerpts = partialFiles.flatMap(({ objects }) => objects).flatMap((object) => reader.ofExcerpt(object));
  const objects = manifests.filter(isForCluster).flatMap((manifest) => {
    const twins = inventory.upgradesTo(manifest);
    const mayHaveTwins = twins.length > 0 || (isCsv(manifest) && context.length > 0);
    const mayBeTooLarge = manifest.source.applier && manifest.span.end - manifest.span.start > SURELY_FITS;
    return mayHaveTwins || options.applier || mayBeTooLarge || !isUnremarkable(manifest)
      ? reader.ofFile(manifest, twins)
      : [];
  });
  const applyOptions = { force: options.force ?? false, fieldManager: options.fieldManager || undefined };
  const upgrades = [...objects, ...excerpts].map((object) => simulateAll(object, applyOptions));
  followInstallPlans(upgrades, inventory);
  const { refusals, recognised } = explainRefusals(messageTexts(workspace).flatMap(readRefusals), upgrades);
  const diffs = partialFiles.map(({ span, path }) =>
    judged(span, 'diff', `a diff of ${path ? code(path) : 'a manifest'}`),
  );
  return { upgrades, refusals, partialFiles, claims: [...claimManifests(workspace), ...diffs, ...recognised] };
}

function optionsRead({ upgrades }: Analysis): Setting[] {
  // Only a live object has other managers. The field manager also says whether Argo CD runs a Helm hook.
  const concerned = upgrades.filter(({ history, sent }) => history === 'live' || (history && isHelmHook(sent)));
  const appliers = new Set(concerned.flatMap(({ applier }) => applier ?? APPLIERS));
  const options = new Set([...appliers].flatMap((each) => applierEntry(each).options));
  return upgrades.length > 0 ? ['applier', ...options] : [];
}

export const model: Model<Analysis, UpgradeVerdict> = {
  rules,
  analyse,
  verdicts: ({ upgrades }) => upgrades.filter(({ hasVerdict }) => hasVerdict).map(upgradeVerdict),
  claims: ({ claims }) => claims,
  optionsRead,
};
