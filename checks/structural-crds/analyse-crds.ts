import { groupBy, memoised, once } from '../core/collections.ts';
import { valueAt } from '../core/json.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { type Applier, applierEntry } from '../platform/appliers.ts';
import { admissionOf, type Bundle, inventoryOf, type Twins } from '../platform/inventory/index.ts';
import { serverOf } from '../platform/releases/server-profile.ts';
import { analyseUpdate } from './analyse-updates.ts';
import type { CreatedCrd, InputCrd } from './analysis.ts';
import { conversionFixes } from './model/conversion/to-v1.ts';
import type { JudgedCrd } from './model/judge.ts';
import { judge } from './model/judge.ts';
import { acrossReleases } from './model/releases.ts';
import { oversizedApply } from './model/validation/apply-size.ts';
import { inheritedPreserve } from './model/validation/inherited-preserve.ts';

function copyGroups(crds: Manifest[], workspace: Workspace): Map<Manifest, string> {
  const namesakes = [...groupBy(crds, ({ ref }) => ref.name).values()].filter((group) => group.length > 1).flat();
  const copies = groupBy(namesakes, (crd) =>
    workspace.remember(crd, 'spec', () => JSON.stringify([crd.ref, crd.value.spec])),
  );
  return new Map([...copies.values()].flatMap((group, index) => group.map((crd) => [crd, `copy ${index}`])));
}

/** Where the twins are ambiguous, it is certain only if it holds for each. */
function inheritedFrom(twins: Twins, { manifest, definition }: JudgedCrd, applier?: Applier): InputCrd['inherited'] {
  const pasts = twins.ambiguous.length > 0 ? twins.alternatives : [twins];
  const answers = pasts.map((past) => inheritedPreserve(manifest, definition, past, applier));
  const found = answers.find((answer) => answer !== undefined);
  return found && { ...found, certain: answers.every((answer) => answer?.certain) };
}

export function analyseCrds(manifests: Manifest[], workspace: Workspace): InputCrd[] {
  const inventory = inventoryOf(workspace);
  const target = inventory.release;
  const groups = copyGroups(manifests, workspace);
  const admitted = memoised((bundle: Bundle | undefined) => bundle && { csv: bundle.csv, ...admissionOf(bundle) });
  // A catalog repeats a CRD in each bundle that did not change it.
  const ofCopies = new Map<string | undefined, CreatedCrd>();

  function created(manifest: Manifest, applier: Applier | undefined): CreatedCrd {
    const group = groups.get(manifest);
    const sameAs =
      group && JSON.stringify([group, applier, manifest.source.discovered, { ...manifest.value, spec: null }]);
    const judged = ofCopies.get(sameAs) ?? judge(manifest, target && serverOf(target.kubernetes), applier);
    const { definition, undecodable } = judged;
    const isConvertible = definition.api === 'v1beta1' && undecodable.every(({ path }) => path[0] === 'apiVersion');
    const crd = {
      ...judged,
      manifest,
      releases: ofCopies.get(sameAs)?.releases ?? acrossReleases(judged),
      generated: valueAt(definition.metadata, 'annotations', 'controller-gen.kubebuilder.io/version') !== undefined,
      appliedBytes:
        !applier || applierEntry(applier).writesLastApplied ? oversizedApply(manifest, definition) : undefined,
      conversionFixes: once(() => (isConvertible ? conversionFixes(manifest, definition) : [])),
    };
    if (sameAs) ofCopies.set(sameAs, crd);
    return crd;
  }

  return manifests.map((manifest) => {
    const { applier } = inventory.applierOf(manifest);
    const crd = workspace.remember(manifest, `crd ${target?.kubernetes} ${applier}`, () => created(manifest, applier));
    const inherited = inheritedFrom(inventory.twinsOf(manifest), crd, applier);
    const bundle = admitted(inventory.bundleOf(manifest));
    return {
      ...crd,
      ...analyseUpdate(crd, inherited, workspace),
      target,
      bundle,
      inherited,
      copyGroup: groups.get(manifest),
    };
  });
}
