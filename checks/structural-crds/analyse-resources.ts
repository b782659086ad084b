import { groupBy } from '../core/collections.ts';
import { judged, notJudged } from '../core/coverage.ts';
import { stringAt } from '../core/json.ts';
import { code } from '../core/wording.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { skippedPatch } from '../input/patches.ts';
import { isDeletion } from '../platform/annotations.ts';
import { applierEntry } from '../platform/appliers.ts';
import { inventoryOf } from '../platform/inventory/index.ts';
import { isAppliedAsWritten } from '../platform/olm/kinds.ts';
import { serverOf } from '../platform/releases/server-profile.ts';
import type { InputCrd } from './analysis.ts';
import type { Resources } from './model/admission/analysis.ts';
import { crdFinder, nearlyFinder } from './model/admission/find-crds.ts';
import { judgeResource } from './model/admission/judge.ts';
import { asServed } from './model/crd/served.ts';
import type { JudgedCrd } from './model/judge.ts';
import { judge } from './model/judge.ts';
import { isCrd, needsCrd } from './read/kinds.ts';

function kindOf({ group, ref }: Manifest): string {
  return `${ref.kind}.${group}`;
}

function kindDefinedBy({ value }: Manifest): string {
  return `${stringAt(value, 'spec', 'names', 'kind')}.${stringAt(value, 'spec', 'group')}`;
}

/** For the kinds that have no new CRD: the live ones, or else those of the last revision. */
function crdsFromContext(workspace: Workspace, given: JudgedCrd[]): JudgedCrd[] {
  const wanted = new Set(workspace.manifests.map(kindOf));
  for (const { manifest } of given) wanted.delete(kindDefinedBy(manifest));
  const crds: JudgedCrd[] = [];
  const release = inventoryOf(workspace).release?.kubernetes ?? '';
  for (const [kind, candidates] of groupBy(workspace.context.filter(isCrd), kindDefinedBy)) {
    if (!wanted.has(kind)) continue;
    const newest = (candidates.find(({ source }) => source.role === 'live') ?? candidates.at(-1))?.source;
    for (const crd of candidates) {
      if (crd.source.role !== newest?.role || crd.source.revision !== newest?.revision) continue;
      const answer = workspace.remember(crd, `served ${release}`, () => judge(crd, serverOf(release)));
      // A cluster keeps serving a structural CRD that it would now refuse to create.
      const isServed = crd.source.role === 'live' && answer.creation.causes.every(({ node }) => !node);
      crds.push({ ...answer, accepted: answer.accepted || isServed });
    }
  }
  return crds;
}

/** Judges each custom resource whose CRD is among the inputs. */
export function analyseResources(workspace: Workspace, given: InputCrd[]): Resources {
  const inventory = inventoryOf(workspace);
  const earlier = crdsFromContext(workspace, given);
  const crds = [...given, ...earlier].map(asServed);
  const [crdsOf, nearlyOf] = [crdFinder(crds), nearlyFinder(crds)];
  const claims = earlier.map(({ manifest }) => judged(manifest.span, 'crd-of-resource'));
  const found: Resources = { judged: [], withoutCrd: [], claims };
  // The verdict on the CRD's update has them.
  const existing = new Set(given.flatMap(({ update }) => update?.objects.map(({ manifest }) => manifest) ?? []));
  const lacking = new Set<string>();
  for (const manifest of workspace.manifests) {
    if (isCrd(manifest) || isDeletion(manifest) || existing.has(manifest)) continue;
    // OLM goes by the kind alone, and never sends another as a custom resource.
    if (inventory.bundleOf(manifest) && !isAppliedAsWritten(manifest.ref.kind)) continue;
    const candidates = crdsOf(manifest);
    if (candidates.length > 0) {
      const { applier } = inventory.applierOf(manifest);
      const result = judgeResource(manifest, inventory.twinsOf(manifest), candidates, applier && applierEntry(applier));
      const isIncomplete = result?.failures.some(({ reason }) => reason === 'FieldValueRequired');
      if (isIncomplete && inventory.isKustomized(manifest)) claims.push(skippedPatch(manifest));
      else if (result) found.judged.push(result);
    } else if (lacking.has(kindOf(manifest)) && !manifest.source.discovered) {
      const text = `another ${code(manifest.ref.kind)}, whose CRD is not among the inputs`;
      claims.push(notJudged(manifest.span, 'no-crd', text));
    } else {
      const nearly = manifest.source.discovered ? undefined : nearlyOf(manifest);
      // With a twin, the user asks about the upgrade, and gets a verdict on that.
      if (!nearly && (!needsCrd(manifest) || inventory.upgradesTo(manifest).length > 0)) continue;
      lacking.add(kindOf(manifest));
      found.withoutCrd.push({ manifest, nearly });
    }
  }
  return found;
}
