import { jsonEqual, objectAt } from '../core/json.ts';
import type { Input, Role } from '../core/types.ts';
import { code } from '../core/wording.ts';
import type { Manifest } from '../core/workspace.ts';
import { excerpt } from '../input/excerpt.ts';
import { readInputs } from '../input/read.ts';
import { identityOf, variantOf } from './twins.ts';

export interface UpgradeProposal {
  /** Prose that names the first repeated object. */
  object: string;
  /** The same text, with the older versions as `previous` or `live` inputs. */
  inputs: Input[];
}

// The proposal is a convenience for pastes, and not worth a second parse of anything larger.
const LARGEST_PASTE = 500_000;

function isLive(manifest: Manifest): boolean {
  const metadata = objectAt(manifest.value, 'metadata') ?? {};
  return ['uid', 'resourceVersion', 'managedFields'].some((field) => Object.hasOwn(metadata, field));
}

/** Of two differing versions, the one from a cluster is the older; failing that, the first. */
function olderVersions(manifests: Manifest[]): Manifest[] {
  const seen = new Map<string, Manifest>();
  const older: Manifest[] = [];
  for (const manifest of manifests) {
    // Two statuses of a ClusterOperator are a timeline, not an upgrade.
    if (manifest.source.discovered || !manifest.ref.name || manifest.ref.kind === 'ClusterOperator') continue;
    const key = identityOf(manifest) + variantOf(manifest);
    const first = seen.get(key);
    if (first && !jsonEqual(first.value, manifest.value)) {
      older.push(isLive(manifest) && !isLive(first) ? manifest : first);
      seen.delete(key);
    } else seen.set(key, manifest);
  }
  return older;
}

function withoutObjects(text: string, manifests: Manifest[]): string {
  let rest = text;
  for (const { span } of manifests.toSorted((a, b) => b.span.start - a.span.start)) {
    rest = rest.slice(0, span.start).replace(/- $/, '') + rest.slice(span.end);
  }
  return rest.replace(/^\s*---[ \t]*\r?\n/, '');
}

/** Finds two versions of one object among inputs without a role. */
export function proposeUpgrade(inputs: Input[]): UpgradeProposal | undefined {
  if (inputs.reduce((size, input) => size + input.text.length, 0) > LARGEST_PASTE) return undefined;
  const { manifests } = readInputs(inputs).workspace;
  const older = olderVersions(manifests);
  const [first] = older;
  if (!first) return undefined;
  const role: Role = isLive(first) ? 'live' : 'previous';
  const proposed = inputs.flatMap((input, index): Input[] => {
    const moved = older.filter(({ source }) => source.index === index);
    if (moved.length === 0) return [input];
    if (moved.length === manifests.filter(({ source }) => source.index === index).length) return [{ ...input, role }];
    return [
      { ...input, text: withoutObjects(input.text, moved) },
      { name: `${role}/${input.name}`, role, text: moved.map(excerpt).join('---\n') },
    ];
  });
  return { object: `${first.ref.kind} ${code(first.ref.name)}`, inputs: proposed };
}
