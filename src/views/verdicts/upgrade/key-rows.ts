import type { Applier, Verdict } from '../../../../checks/index.ts';

export type UpgradeVerdict = Extract<Verdict, { type: 'upgrade' }>;
type KeyFate = UpgradeVerdict['accounts'][Applier]['fates'][number];
export type Fate = KeyFate['fate'];
export type MapName = KeyFate['map'];

interface FateWording {
  badge: string;
  tone: Verdict['tone'];
}

/** Worst first. */
export const FATES: Record<Exclude<Fate, 'same'>, FateWording> = {
  refused: { badge: 'refused', tone: 'bad' },
  stays: { badge: 'stays behind', tone: 'caution' },
  undefined: { badge: 'varies', tone: 'caution' },
  ignored: { badge: 'edit ignored', tone: 'caution' },
  wiped: { badge: 'wiped', tone: 'caution' },
  unexplained: { badge: 'cannot tell whose', tone: 'unknown' },
  removed: { badge: 'removed', tone: 'good' },
  changed: { badge: 'changed', tone: 'good' },
  added: { badge: 'added', tone: 'good' },
  foreign: { badge: 'set by others', tone: 'unknown' },
};

export interface KeyRow extends KeyFate {
  /** Undefined where the key is absent, or there is no such object. */
  old: string | undefined;
  upgraded: string | undefined;
  fresh: string | undefined;
}

// The API server puts this on every Namespace, whatever an applier does.
const NAMESPACE_NAME = 'kubernetes.io/metadata.name';
const MAPS: MapName[] = ['labels', 'annotations', 'templateLabels', 'templateAnnotations'];

/** Every key that the object has at any point under one applier, the worst fates first. */
export function keyRows({ accounts, byApplier }: UpgradeVerdict, applier: Applier): KeyRow[] {
  const { oldCluster, fates } = accounts[applier];
  const { result, freshInstall } = byApplier[applier];
  const rows = MAPS.flatMap((map) => {
    const [old, upgraded, fresh] = [oldCluster, result, freshInstall].map(
      (maps) => new Map(Object.entries(maps?.[map] ?? {})),
    );
    const fateOf = new Map(fates.filter((each) => each.map === map).map(({ key, fate }) => [key, fate]));
    const keys = new Set([old, upgraded, fresh, fateOf].flatMap((each) => [...(each?.keys() ?? [])]));
    keys.delete(NAMESPACE_NAME);
    return [...keys].map((key) => ({
      map,
      key,
      fate: fateOf.get(key) ?? 'same',
      old: old?.get(key),
      upgraded: upgraded?.get(key),
      fresh: fresh?.get(key),
    }));
  });
  return [...Object.keys(FATES), 'same'].flatMap((fate) => rows.filter((row) => row.fate === fate));
}
