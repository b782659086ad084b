import { groupBy, memoisedWeakly, numberOf } from '../core/collections.ts';
import type { FailedUpgrade, Model } from '../core/convention.ts';
import { judged } from '../core/coverage.ts';
import type { Setting } from '../core/types.ts';
import { code } from '../core/wording.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { APPLIERS, type Applier, applierEntry } from '../platform/appliers.ts';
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
import { type AppliedObject, ObjectReader } from './read/objects.ts';
import { isUnremarkable } from './read/unremarkable.ts';
import { rules } from './rule-list.ts';
import type { UpgradeVerdict } from './verdict.ts';
import { explain } from './verdicts/summary.ts';
import { upgradeVerdict } from './verdicts/upgrade.ts';
import { isForCluster } from './without-simulation.ts';

// One character of text takes at most six bytes once it is copied into last-applied.
const SURELY_FITS = ANNOTATIONS_LIMIT_BYTES / 6;

function simulateAll(object: AppliedObject, options: ApplyOptions): Upgrade {
  const { sent, pasts, ambiguity, applier: inUse } = object;
  const simulateUnder = (applier: Applier): Simulation =>
    ambiguity
      ? underAmbiguousPast(applier, sent, pasts, options, ambiguity)
      : // Only the applier in use takes the steps that skip versions.
        underEach(applier, sent, applier === inUse ? pasts : pasts.slice(0, 1), options);
  const possible = (inUse ? [inUse] : APPLIERS).map(simulateUnder);
  const under = (applier: Applier): Simulation =>
    possible.find((each) => each.applier === applier) ?? simulateUnder(applier);
  return { ...object, possible, under };
}

function simulateOnce(object: AppliedObject, options: ApplyOptions, workspace: Workspace): Upgrade {
  const { sent, pasts, ...facts } = object;
  // What becomes of a bundle's object also depends on the rest of the bundle.
  if (sent.csv) return simulateAll(object, options);
  const earlier = pasts.map(({ revisions, live }) => [
    revisions.map(({ manifest }) => numberOf(manifest)),
    live && numberOf(live.object),
  ]);
  const key = JSON.stringify([
    'upgrade',
    facts,
    sent.extent,
    sent.isChartCrd,
    sent.isSkippedByRelease,
    earlier,
    options,
  ]);
  return workspace.remember(sent.manifest, key, () => simulateAll(object, options));
}

/** A failure in one object of a bundle keeps others from being written. */
function followInstallPlans(upgrades: Upgrade[], inventory: Inventory): void {
  const ofOlm = upgrades.filter(({ applier }) => applier === APPLIER_OF_CSV_DEPLOYMENTS);
  for (const [csv, members] of groupBy(ofOlm, ({ sent }) => sent.csv)) {
    if (!csv || !members.some(({ history }) => history)) continue;
    const steps = new Map<Manifest, PlanStep>(
      members.map(({ sent, possible }) => [sent.manifest, { manifest: sent.manifest, sent, simulation: possible[0] }]),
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
  const upgrades = [...objects, ...excerpts].map((object) => simulateOnce(object, applyOptions, workspace));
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

/** The steps to this object's bundle, from each earlier one, that the API server refuses. */
function failedSteps({ sent: { csv, manifest }, pasts, applier, under }: Upgrade): FailedUpgrade[] {
  const simulation = csv && applier === APPLIER_OF_CSV_DEPLOYMENTS ? under(applier) : undefined;
  const [cause] = simulation?.upgraded.causes ?? [];
  if (!cause) return [];
  const reason = `The ${code(manifest.ref.kind)} ${code(manifest.ref.name)} is refused, because ${explain(cause)[0]}.`;
  return pasts.flatMap(({ from = '', revisions }) => {
    const old = revisions.at(-1);
    return old && simulation?.from.includes(from) ? { from: old.manifest.span, to: manifest.span, reason } : [];
  });
}

const verdictOf = memoisedWeakly(upgradeVerdict);

export const model: Model<Analysis, UpgradeVerdict> = {
  rules,
  analyse,
  verdicts: ({ upgrades }) => upgrades.filter(({ hasVerdict }) => hasVerdict).map((each) => verdictOf(each)),
  claims: ({ claims }) => claims,
  optionsRead,
  failedUpgrades: ({ upgrades }) => upgrades.flatMap(failedSteps),
};
