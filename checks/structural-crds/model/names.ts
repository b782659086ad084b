// The server accepts any CRD with valid names, but serves it only if no other CRD of its group has taken one of them.
import { groupBy, memoised } from '../../core/collections.ts';
import { objectAt, type Path, stringAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { Names } from './crd/definition.ts';
import { namesIn } from './decoding/definition.ts';
import type { JudgedCrd } from './judge.ts';

export interface NameConflict {
  name: string;
  path: Path;
  /** The `metadata.name` of the other CRD. */
  other: string;
}

interface Name {
  /** A name may be once among the kinds, and once among the resources. */
  key: string;
  name: string;
  path: Path;
}

function namesOf(names: Names): Name[] {
  const at = (set: 'kinds' | 'resources', name: string, ...path: Path): Name => ({
    key: `${set} ${name}`,
    name,
    path: ['spec', 'names', ...path],
  });
  return [
    at('kinds', names.kind, 'kind'),
    at('kinds', names.listKind, 'listKind'),
    at('resources', names.plural, 'plural'),
    at('resources', names.singular, 'singular'),
    ...names.shortNames.map((name, index) => at('resources', name, 'shortNames', index)),
  ];
}

/** The names that a cluster has given to a CRD, each with the name of that CRD. */
function heldBy({ value, ref }: Manifest): [key: string, holder: string][] {
  const names = objectAt(value, 'status', 'acceptedNames') ?? objectAt(value, 'spec', 'names');
  return namesOf(namesIn(names)).map(({ key }) => [key, ref.name]);
}

/**
 * For each CRD, its first name that a live CRD or an earlier one in the same folder has. CRDs that lie apart may
 * never meet, and a live CRD that is among the new ones gives up the names that it no longer asks for.
 */
export function nameConflicts(crds: JudgedCrd[], live: Manifest[]): Map<JudgedCrd, NameConflict> {
  const conflicts = new Map<JudgedCrd, NameConflict>();
  const accepted = crds.filter((crd) => crd.accepted);
  const renewed = new Set(accepted.map(({ manifest }) => manifest.ref.name));
  const staying = groupBy(
    live.filter(({ ref }) => !renewed.has(ref.name)),
    ({ value }) => stringAt(value, 'spec', 'group'),
  );
  const heldIn = memoised((group: string) => new Map(staying.get(group)?.flatMap(heldBy)));
  const folders = groupBy(accepted, ({ manifest, definition }) => `${definition.group} ${manifest.source.folder}`);
  for (const together of folders.values()) {
    const holders = new Map<string, string>();
    for (const crd of together) {
      for (const { key, name, path } of namesOf(crd.definition.names)) {
        const other = heldIn(crd.definition.group).get(key) ?? holders.get(key) ?? crd.manifest.ref.name;
        holders.set(key, other);
        if (other !== crd.manifest.ref.name && !conflicts.has(crd)) conflicts.set(crd, { name, path, other });
      }
    }
  }
  return conflicts;
}
