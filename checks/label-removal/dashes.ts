import type { Fix } from '../core/types.ts';
import { code } from '../core/wording.ts';
import { fixFrom, renameKey, setField } from '../input/edits.ts';
import type { FaultOf, Run, Sent } from './analysis.ts';
import { undashed } from './keys.ts';
import { isOnTemplate } from './maps.ts';
import { canBeEmptied, isEditable, removeEntryFix } from './removal.ts';
import type { MapName } from './verdict.ts';

export interface Dash {
  map: MapName;
  key: string;
}

/** library-go acts on the dash in an update, and sends it to the server in a create. */
export function worksOnUpgradeOnly({ style }: Run, { map }: Dash): boolean {
  return style === 'dash-on-update' && !isOnTemplate(map);
}

/** The same map also sets the key that the dash removes. */
export function isContradicted({ maps }: Sent, { map, key }: Dash): boolean {
  return maps.some(({ name, entries }) => name === map && entries.has(undashed(key)));
}

/** Leaving a key out is enough for kubectl, for the CVO's generic path, and in library-go's pod templates. */
export function keepsDroppedKeys(run: Run, dash: Dash): boolean {
  return run.style === 'cvo-typed' || worksOnUpgradeOnly(run, dash);
}

/** Puts what works under this applier in place of a dash key. */
export function dashFix(run: Run, sent: Sent, dash: FaultOf<'dash'>): Fix[] {
  const { map, path, key: written } = dash;
  const key = undashed(written);
  const isOnCluster = run.before?.maps[map].has(key) ?? true;
  if (!keepsDroppedKeys(run, dash) || !isOnCluster || isContradicted(sent, dash)) return removeEntryFix(sent, path);
  const mayBeAnothers = run.before !== undefined && !run.proofOfOwning(map, key);
  if (mayBeAnothers || key === '' || !canBeEmptied(sent, map, key) || !isEditable(sent)) return [];
  const { manifest } = sent;
  return fixFrom(
    `Write ${code(`${key}: ""`)} instead`,
    false,
    renameKey(manifest, path, key),
    setField(manifest, path, ''),
  );
}
