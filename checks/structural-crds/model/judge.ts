import { formatPath, type Path, valueAt } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { type Applier, applierEntry } from '../../platform/appliers.ts';
import { newestRecorded, type ServerProfile } from '../../platform/releases/server-profile.ts';
import { type Cause, isGivenBy } from './crd/cause.ts';
import { type Definition, treesOf } from './crd/definition.ts';
import { decodeDefinition } from './decoding/definition.ts';
import { type DroppedKey, droppedBy, droppedKey, passesStrict } from './decoding/dropped-keys.ts';
import { mismatchCause, nullEnumCauses, undeclaredKeyCause, unservedCause } from './decoding/faults.ts';
import { NEWER_KEYS } from './decoding/keywords.ts';
import { type NewerKeyUse, Reader } from './decoding/reader.ts';
import { type Publication, publish } from './explain/publication.ts';
import { mayBeTooLargeToStore } from './validation/apply-size.ts';
import { type Creation, create } from './validation/create.ts';

/** What one server does when a CRD is created. */
export interface JudgedCrd {
  manifest: Manifest;
  /** Whose answer this is. If it does not serve the CRD's API version, `definition.server` is one that does. */
  server: ServerProfile;
  definition: Definition;
  /** Why the server refuses the request before it validates anything. */
  undecodable: Cause[];
  /** The keys that no server knows. */
  droppedKeys: DroppedKey[];
  /** The keys that older servers drop. */
  newerKeys: NewerKeyUse[];
  creation: Creation;
  accepted: boolean;
  /** Absent if refused. */
  publication: Publication | undefined;
  /** Why any server refuses it; see `Creation`. */
  refusalOf(server: ServerProfile): Cause[];
}

const SERVES = { v1: 'servesV1', v1beta1: 'servesV1beta1' } as const;
const NAME_PARTS = [
  ['spec', 'group'],
  ['spec', 'names', 'plural'],
];

/** Where the value at fault is yet to be filled in, such as `${GROUP}`. */
function placeholderIn({ value, source }: Manifest, { path, field }: Cause): Path | undefined {
  // In these, `{{` and `$(` are the author's own text.
  if (path.at(-1) === 'pattern' || path.includes('x-kubernetes-validations')) return undefined;
  // A certificate that was never filled in is a known way to fail, so a file that was handed in is judged as it is.
  if (path.at(-1) === 'caBundle' && !source.discovered) return undefined;
  const involved: Path[] = field === 'metadata.name' ? [path, ...NAME_PARTS] : [path];
  return involved.find((each) => hasPlaceholder(valueAt(value, ...each)));
}

function typedPatchCauses({ server, newerKeys }: Reader, droppedKeys: DroppedKey[]): Cause[] {
  const tooNew = droppedBy(server, newerKeys)
    .filter(({ key }) => !server[NEWER_KEYS[key].known])
    .map(({ key, at }) => ({ path: at(key), likely: undefined, hint: 'too-new' as const }));
  return [...droppedKeys, ...tooNew].filter(({ path }) => !passesStrict(path)).map(undeclaredKeyCause);
}

/** Without a chosen server, the answer is that of the newest recorded one that serves the CRD's API version. */
export function judge(manifest: Manifest, chosen?: ServerProfile, applier?: Applier): JudgedCrd {
  const api = manifest.version === 'v1beta1' ? 'v1beta1' : 'v1';
  const server = chosen ?? newestRecorded(SERVES[api]);
  const reader = new Reader({ api, server: server[SERVES[api]] ? server : newestRecorded(SERVES[api]) });
  const definition = decodeDefinition(manifest.value, reader);
  const creation = create(definition);
  const stands = (cause: Cause): boolean => {
    const open = placeholderIn(manifest, cause);
    if (open) creation.unchecked.push(`the placeholder in ${code(formatPath(open))}`);
    return !open;
  };
  for (const list of ['causes', 'repeats', 'unreported'] as const) creation[list] = creation[list].filter(stands);
  if (mayBeTooLargeToStore(manifest))
    creation.unchecked.push("its size, which may be past etcd's usual limit of 1.5 MiB");
  if (!reader.server.servesV1) creation.unchecked.push('how servers before Kubernetes 1.16 differ from later ones');

  const droppedKeys = reader.unknownKeys.map((key) => droppedKey(key, manifest.value));
  const ofRequest = [
    unservedCause(manifest.ref.apiVersion),
    ...reader.mismatches.map(mismatchCause),
    ...(api === 'v1beta1' ? treesOf(definition).flatMap(nullEnumCauses) : []),
    ...(applier && applierEntry(applier).isServerSide ? typedPatchCauses(reader, droppedKeys) : []),
  ].filter(stands);
  const undecodableOn = (other: ServerProfile): Cause[] => ofRequest.filter((cause) => isGivenBy(cause, other));
  const undecodable = undecodableOn(server);
  const accepted = undecodable.length === 0 && creation.causes.length === 0;
  return {
    manifest,
    server,
    definition,
    undecodable,
    droppedKeys,
    newerKeys: reader.newerKeys,
    creation,
    accepted,
    publication: accepted ? publish(definition, creation) : undefined,
    refusalOf(other) {
      const early = undecodableOn(other);
      return early.length > 0 ? early : creation.causesOn(other).filter((cause) => !placeholderIn(manifest, cause));
    },
  };
}
