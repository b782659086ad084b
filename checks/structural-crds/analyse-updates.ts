import { groupBy, memoisedWeakly, numberOf } from '../core/collections.ts';
import { listAt, stringAt } from '../core/json.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { identityOf } from '../input/identity.ts';
import { isFromCluster } from '../input/live.ts';
import { isDeletion } from '../platform/annotations.ts';
import { applierEntry } from '../platform/appliers.ts';
import {
  describeAmbiguity,
  type Inventory,
  inventoryOf,
  type Past,
  type Upgrade,
} from '../platform/inventory/index.ts';
import type { JudgedCrd } from './model/judge.ts';
import { type AsUpdate, type JudgedUpdate, judgeUpdate, type Setting } from './model/update/judge-update.ts';
import { droppedVersions, storageHistoryOf } from './model/update/stored-versions.ts';

/** In a catalog, the step from the direct predecessor, unless a longer one drops a version that it stored. */
function decidingUpgrade(upgrades: Upgrade[], crd: Manifest): Upgrade | undefined {
  const drops = ({ previous, live }: Upgrade): boolean =>
    droppedVersions(storageHistoryOf({ history: previous ? [previous] : [], live }, crd).stored, crd).length > 0;
  return (upgrades.length > 1 && upgrades.find(drops)) || upgrades[0];
}

function gainsWebhook(inventory: Inventory, crd: Manifest): boolean {
  const webhooks = listAt(inventory.bundleOf(crd)?.csv.value, 'spec', 'webhookdefinitions');
  return webhooks.some((webhook) => listAt(webhook, 'conversionCRDs').includes(crd.ref.name));
}

function outcomeOf({ answer, changes, stopsOlmV0, olmV1Objections }: JudgedUpdate): string {
  const harmful = changes.filter(({ effect }) => effect !== 'safe');
  const described = harmful.map(({ version, effect, what, field, nodes }) => [
    version,
    effect,
    what,
    field,
    nodes?.after.key,
  ]);
  return JSON.stringify([answer.causes, described, stopsOlmV0, olmV1Objections.length > 0]);
}

/** A cluster holds an object once, however many revisions of it the history has. */
function lastRevisions(context: Manifest[]): Manifest[] {
  const keyOf = (manifest: Manifest): unknown => (manifest.source.revision ? identityOf(manifest) : manifest);
  return [...new Map(context.map((manifest) => [keyOf(manifest), manifest])).values()];
}

const resourcesByKind = memoisedWeakly(({ context, manifests }: Workspace) =>
  groupBy(
    [...lastRevisions(context), ...manifests.filter((each) => !each.source.discovered && isFromCluster(each))],
    ({ group, ref }) => `${group} ${ref.kind}`,
  ),
);

/** Judges a CRD as an update of its twin. */
export function analyseUpdate(crd: JudgedCrd, inherited: Setting['inherited'], workspace: Workspace): AsUpdate {
  const { manifest } = crd;
  const inventory = inventoryOf(workspace);
  const upgrade = decidingUpgrade(inventory.upgradesTo(manifest), manifest);
  if (!upgrade || isDeletion(manifest)) return {};
  const judgeFrom = (past: Past): JudgedUpdate[] => {
    const twin = past.live ?? past.previous;
    if (!twin) return [];
    const kind = `${stringAt(twin.value, 'spec', 'group')} ${stringAt(twin.value, 'spec', 'names', 'kind')}`;
    const resources = resourcesByKind(workspace).get(kind) ?? [];
    const setting = { resources, inherited, gainsWebhook: gainsWebhook(inventory, manifest) };
    const inputs = [crd, twin, ...past.history, ...resources].map(numberOf);
    const key = `update ${inputs} ${inherited?.certain} ${inherited?.refuses} ${setting.gainsWebhook}`;
    return [workspace.remember(manifest, key, () => judgeUpdate(crd, past, twin, setting))];
  };
  const pasts = upgrade.ambiguous.length > 0 ? upgrade.alternatives : [upgrade];
  const [first, ...others] = pasts.flatMap(judgeFrom);
  if (!first || others.some((other) => outcomeOf(other) !== outcomeOf(first))) {
    return upgrade.ambiguous.length > 0 ? { updateInDoubt: describeAmbiguity(upgrade) } : {};
  }
  const { applier } = inventory.applierOf(manifest);
  const isAppliedByOlm = applier && Boolean(applierEntry(applier).installsBundles);
  return {
    update: { ...first, crd, isAppliedByOlm, isLeftByHelm: !first.isUnchanged && inventory.isInChartCrds(manifest) },
  };
}
