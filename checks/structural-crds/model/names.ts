// The server accepts any CRD with valid names, but serves it only if no other CRD of its group has taken one of them.
import { groupBy } from '../../core/collections.ts';
import type { Path } from '../../core/json.ts';
import type { JudgedCrd } from './judge.ts';

export interface NameConflict {
  name: string;
  path: Path;
  /** The `metadata.name` of the other CRD. */
  other: string;
}

interface Name {
  /** A name may be in each of the two once. */
  set: 'kinds' | 'resources';
  name: string;
  path: Path;
}

function namesOf({ definition: { names } }: JudgedCrd): Name[] {
  const at = (set: Name['set'], name: string, ...path: Path): Name => ({ set, name, path: ['spec', 'names', ...path] });
  return [
    at('kinds', names.kind, 'kind'),
    at('kinds', names.listKind, 'listKind'),
    at('resources', names.plural, 'plural'),
    at('resources', names.singular, 'singular'),
    ...names.shortNames.map((name, index) => at('resources', name, 'shortNames', index)),
  ];
}

/** For each CRD, its first name that an earlier CRD in the same folder has. CRDs that lie apart may never meet. */
export function nameConflicts(crds: JudgedCrd[]): Map<JudgedCrd, NameConflict> {
  const conflicts = new Map<JudgedCrd, NameConflict>();
  const accepted = crds.filter((crd) => crd.accepted);
  for (const together of groupBy(
    accepted,
    ({ manifest, definition }) => `${definition.group} ${manifest.source.folder}`,
  ).values()) {
    const holders = new Map<string, string>();
    for (const crd of together) {
      for (const { set, name, path } of namesOf(crd)) {
        const other = holders.get(`${set} ${name}`) ?? crd.manifest.ref.name;
        holders.set(`${set} ${name}`, other);
        if (other !== crd.manifest.ref.name && !conflicts.has(crd)) conflicts.set(crd, { name, path, other });
      }
    }
  }
  return conflicts;
}
