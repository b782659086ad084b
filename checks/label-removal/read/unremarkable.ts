import { memoisedWeakly } from '../../core/collections.ts';
import type { Manifest } from '../../core/workspace.ts';
import { DELETE } from '../../platform/annotations.ts';
import { excessiveBytes } from '../model/key-maps.ts';
import { isActiveRunLevel } from '../model/keys.ts';
import { unmatchedKeys } from '../model/server/selector.ts';
import type { Sent } from '../model/types.ts';
import { versionedKeys } from '../model/versioned-keys.ts';
import { deploymentsOf } from './csv.ts';
import { readSent } from './sent.ts';

function isPlain({ entryCauses, maps, selector, kind, manifest }: Sent): boolean {
  const template = maps.find(({ name }) => name === 'templateLabels');
  return (
    entryCauses.length === 0 &&
    maps.every(
      ({ entries, strings }) =>
        !excessiveBytes(strings) &&
        [...entries].every(([key, value]) => value !== null && key !== DELETE && !isActiveRunLevel(key, value)),
    ) &&
    !(selector && template && unmatchedKeys(selector, template.strings).length > 0) &&
    versionedKeys(kind, manifest.value, manifest.ref.name).length === 0
  );
}

/** No rule can find anything in it without an old object or a named applier. Nearly all are so, and are not simulated. */
export const isUnremarkable = memoisedWeakly((manifest: Manifest): boolean => {
  const all = [{ manifest }, ...deploymentsOf(manifest)];
  return all.every((each) => isPlain(readSent(each.manifest, { ...each, extent: 'whole' })));
});
