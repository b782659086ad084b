import { groupBy, memoised } from '../core/collections.ts';
import { valueAt } from '../core/json.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import type { Applier } from '../platform/appliers.ts';
import { admissionOf, type Bundle, inventoryOf, type Twins } from '../platform/inventory/index.ts';
import { serverOf } from '../platform/releases/server-profile.ts';
import { analyseUpdate } from './analyse-updates.ts';
import type { InputCrd } from './analysis.ts';
import { conversionFixes } from './model/conversion/to-v1.ts';
import type { JudgedCrd } from './model/judge.ts';
import { judge } from './model/judge.ts';
import { acrossReleases } from './model/releases.ts';
import { oversizedApply } from './model/validation/apply-size.ts';
import { inheritedPreserve } from './model/validation/inherited-preserve.ts';

function copyGroups(crds: Manifest[]): Map<Manifest, string> {
  const namesakes = [...groupBy(crds, ({ ref }) => ref.name).values()].filter((group) => group.length > 1).flat();
  const copies = groupBy(namesakes, ({ ref, value }) => JSON.stringify([ref, valueAt(value, 'spec')]));
  return new Map([...copies.values()].flatMap((group, index) => group.map((crd) => [crd, `copy ${index}`])));
}

/** Where the twins are rivals, it is certain only if it holds for each. */
function inheritedFrom(twins: Twins, { manifest, definition }: JudgedCrd, applier?: Applier): InputCrd['inherited'] {
  const pasts = twins.rivals.length > 0 ? twins.alternatives : [twins];
  const answers = pasts.map((past) => inheritedPreserve(manifest, definition, past, applier));
  const found = answers.find((answer) => answer !== undefined);
  return found && { ...found, certain: answers.every((answer) => answer?.certain) };
}

type Answer = JudgedCrd & Pick<InputCrd, 'releases'>;

function answerFor(manifest: Manifest, target: InputCrd['target'], applier?: Applier): Answer {
  const judged = judge(manifest, target && serverOf(target.kubernetes), applier);
  return { ...judged, releases: acrossReleases(judged) };
}

export function analyseCrds(manifests: Manifest[], workspace: Workspace): InputCrd[] {
  const inventory = inventoryOf(workspace);
  const target = inventory.release;
  const groups = copyGroups(manifests);
  const admitted = memoised((bundle: Bundle | undefined) => bundle && { csv: bundle.csv, ...admissionOf(bundle) });
  // A catalog repeats a CRD in each bundle that did not change it.
  const answers = new Map<string | undefined, Answer>();
  const crds: InputCrd[] = [];
  for (const manifest of manifests) {
    const { applier } = inventory.applierOf(manifest);
    const copyGroup = groups.get(manifest);
    const sameAs =
      copyGroup && JSON.stringify([copyGroup, applier, manifest.source.discovered, { ...manifest.value, spec: null }]);
    const answer = answers.get(sameAs) ?? answerFor(manifest, target, applier);
    if (sameAs) answers.set(sameAs, answer);
    const judged = { ...answer, manifest };
    const { definition, undecodable } = judged;
    const isConvertible = definition.api === 'v1beta1' && undecodable.every(({ path }) => path[0] === 'apiVersion');
    const inherited = inheritedFrom(inventory.twinsOf(manifest), judged, applier);
    crds.push({
      ...judged,
      ...analyseUpdate(judged, inherited, workspace),
      generated: valueAt(definition.metadata, 'annotations', 'controller-gen.kubebuilder.io/version') !== undefined,
      target,
      bundle: admitted(inventory.bundleOf(manifest)),
      appliedBytes: !applier || applier === 'client-side' ? oversizedApply(manifest, definition) : undefined,
      inherited,
      copyGroup,
      conversionFixes: () => (isConvertible ? conversionFixes(manifest, definition) : []),
    });
  }
  return crds;
}
