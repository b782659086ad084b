// A repository holds each CRD several times: as it is written or generated, in a chart, in a bundle and in an installer.
import { groupBy } from '../../core/collections.ts';
import { valueAt } from '../../core/json.ts';
import type { ObjectRef } from '../../core/types.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { inventoryOf } from '../../platform/inventory/index.ts';
import type { Copy } from '../analysis.ts';
import { isCrd } from './kinds.ts';

/** Packaging adds a conversion webhook to a CRD, and leaves these alone. */
const SAME_IN_EACH_COPY = ['group', 'names', 'scope', 'versions', 'version', 'validation'];

export function copiesAmong(crds: Manifest[], workspace: Workspace): Map<ObjectRef, Copy> {
  const inventory = inventoryOf(workspace);
  const installers = new Set(workspace.manifests.filter((each) => !isCrd(each)).map(({ source }) => source));
  function rankOf(crd: Manifest): number {
    if (crd.edit) return 0;
    if (inventory.bundleOf(crd)) return 4;
    return inventory.isInChart(crd) ? 3 : installers.has(crd.source) ? 2 : 1;
  }
  const schemasOf = (crd: Manifest): string =>
    workspace.remember(crd, 'schemas', () =>
      JSON.stringify([crd.ref, SAME_IN_EACH_COPY.map((key) => valueAt(crd.value, 'spec', key))]),
    );
  const namesakes = [...groupBy(crds, ({ ref }) => ref.name).values()].filter((group) => group.length > 1).flat();
  const groups = [...groupBy(namesakes, schemasOf).values()];
  return new Map(
    groups.flatMap((group, index) => group.map((crd) => [crd.ref, { group: `${index}`, rank: rankOf(crd) }])),
  );
}
