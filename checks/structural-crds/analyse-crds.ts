import { numberOf, once } from '../core/collections.ts';
import { objectAt, valueAt } from '../core/json.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { type Applier, applierEntry } from '../platform/appliers.ts';
import { inventoryOf, type Twins } from '../platform/inventory/index.ts';
import { serverOf } from '../platform/releases/server-profile.ts';
import type { analyseUpdate } from './analyse-updates.ts';
import type { Analysis, CreatedCrd, InputCrd } from './analysis.ts';
import { conversionFixes } from './model/conversion/to-v1.ts';
import { isMovedInV1 } from './model/decoding/dropped-keys.ts';
import { type JudgedCrd, judge } from './model/judge.ts';
import { nameConflicts } from './model/names.ts';
import { acrossReleases } from './model/releases.ts';
import { oversizedApply } from './model/validation/apply-size.ts';
import { inheritedPreserve } from './model/validation/inherited-preserve.ts';
import { isCrd } from './read/kinds.ts';
import { supportedBy } from './read/supported.ts';

/** Where the twins are ambiguous, it is certain only if it holds for each. */
function inheritedFrom(twins: Twins, { manifest, definition }: JudgedCrd, applier?: Applier): InputCrd['inherited'] {
  const pasts = twins.ambiguous.length > 0 ? twins.alternatives : [twins];
  const answers = pasts.map((past) => inheritedPreserve(manifest, definition, past, applier));
  const found = answers.find((answer) => answer !== undefined);
  return found && { ...found, certain: answers.every((answer) => answer?.certain) };
}

/** Stands in a key for all that the other inputs add to a CRD. */
function keyOf(
  created: CreatedCrd,
  { update, updateInDoubt, target, supported, inherited, isInPayload, nameConflict }: Omit<InputCrd, keyof CreatedCrd>,
): string {
  const sources = supported?.fields.map(({ at }) => at.source) ?? [];
  const kept = [created, update?.changes, inherited?.twin, ...(supported?.csvs ?? []), ...sources].map(
    (each) => each && numberOf(each),
  );
  const facts = [
    update?.isLeftByHelm,
    updateInDoubt,
    target?.name,
    supported?.by,
    supported?.releases,
    inherited?.certain,
    isInPayload,
    nameConflict,
  ];
  return JSON.stringify([kept, facts]);
}

/**
 * In a session, a CRD is the same object for as long as nothing about it changes, so that its findings and verdicts
 * can be kept too. A pasted message can change those, so `hasMessages` turns that off.
 */
export function analyseCrds(
  manifests: Manifest[],
  copies: Analysis['copies'],
  hasMessages: boolean,
  workspace: Workspace,
  asUpdate: typeof analyseUpdate | undefined,
): InputCrd[] {
  const inventory = inventoryOf(workspace);
  const target = inventory.release;
  // A catalog repeats a CRD in each bundle that did not change it.
  const ofCopies = new Map<string | undefined, CreatedCrd>();

  function created(manifest: Manifest, applier: Applier | undefined, checksSize: boolean): CreatedCrd {
    const group = copies.get(manifest.ref)?.group;
    const others = {
      ...manifest.value,
      spec: { ...objectAt(manifest.value, 'spec'), versions: null, validation: null },
    };
    const sameAs = group && JSON.stringify([group, applier, manifest.source.discovered, others]);
    const judged = ofCopies.get(sameAs) ?? judge(manifest, target && serverOf(target.kubernetes), applier);
    const { definition, undecodable } = judged;
    const isHalfConverted = definition.api === 'v1' && judged.droppedKeys.some(isMovedInV1);
    const isConvertible =
      (definition.api === 'v1beta1' || isHalfConverted) &&
      undecodable.every(({ code }) => code !== 'wrong-json-type' && code !== 'null-in-enum');
    const crd = {
      ...judged,
      manifest,
      isHalfConverted,
      releases: ofCopies.get(sameAs)?.releases ?? acrossReleases(judged),
      generated: valueAt(definition.metadata, 'annotations', 'controller-gen.kubebuilder.io/version') !== undefined,
      appliedBytes: checksSize ? oversizedApply(manifest, definition) : undefined,
      conversionFixes: once(() => (isConvertible ? conversionFixes(manifest, definition) : [])),
    };
    if (sameAs) ofCopies.set(sameAs, crd);
    return crd;
  }

  const crds = manifests.map((manifest) => {
    const { applier } = inventory.applierOf(manifest);
    // The size of a CRD made from Go is only an estimate, so the generated file decides where there is one.
    const isEstimate = manifest.edit !== undefined && copies.has(manifest.ref);
    const checksSize =
      !isEstimate && (applier ? applierEntry(applier).writesLastApplied === true : !inventory.isInChart(manifest));
    const key = `crd ${target?.kubernetes} ${applier} ${checksSize}`;
    return { applier, crd: workspace.remember(manifest, key, () => created(manifest, applier, checksSize)) };
  });
  const live = workspace.context.filter((manifest) => isCrd(manifest) && manifest.source.role === 'live');
  const conflicts = nameConflicts(
    crds.map(({ crd }) => crd),
    live,
  );
  return crds.map(({ applier, crd }) => {
    const { manifest } = crd;
    const inherited = inheritedFrom(inventory.twinsOf(manifest), crd, applier);
    const isInPayload = Boolean(applier && applierEntry(applier).selectsByProfile);
    const supported = isInPayload ? undefined : supportedBy(manifest, workspace);
    const added = {
      ...asUpdate?.(crd, inherited, workspace),
      target,
      supported,
      inherited,
      isInPayload,
      nameConflict: conflicts.get(crd),
      quoted: [],
    };
    return hasMessages
      ? { ...crd, ...added }
      : workspace.remember(manifest, keyOf(crd, added), () => ({ ...crd, ...added }));
  });
}
