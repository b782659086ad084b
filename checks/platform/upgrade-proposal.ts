import { jsonEqual } from '../core/json.ts';
import type { Source } from '../core/source.ts';
import type { Input } from '../core/types.ts';
import { code } from '../core/wording.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { excerpt } from '../input/excerpt.ts';
import { identityOf, variantOf } from '../input/identity.ts';
import { isFromCluster } from '../input/live.ts';
import { readInputs } from '../input/read.ts';
import type { Applier } from './appliers.ts';
import { catalogEntryOf } from './inventory/bundle-facts.ts';
import { type Inventory, inventoryOf } from './inventory/index.ts';
import { isCsv } from './olm/kinds.ts';
import { compareSemver } from './olm/semver.ts';

export interface Ordering {
  /** Prose that names the version taken as the old one. */
  old: string;
  /** The same text, with the old versions as `previous` or `live` inputs. */
  inputs: Input<Applier>[];
}

export interface UpgradeProposal {
  /** Prose that names the first repeated object. */
  object: string;
  /** Either version may be the old one. The likelier comes first. */
  orderings: Ordering[];
}

type Pair = [old: Manifest, young: Manifest];

/** Of two differing versions, the old one is likely from a cluster or has the lower number. Failing that, it is the first. */
function repeatedObjects(workspace: Workspace, inventory: Inventory): Pair[] {
  const entries = new Map(inventory.gathered.bundles.map((bundle) => [bundle.csv, catalogEntryOf(bundle)]));
  function isOlder(one: Manifest, other: Manifest): boolean {
    const [a, b] = [entries.get(one)?.version, entries.get(other)?.version];
    return isFromCluster(one) === isFromCluster(other)
      ? Boolean(a && b && compareSemver(a, b) < 0)
      : isFromCluster(one);
  }
  const seen = new Map<string, Manifest>();
  const pairs: Pair[] = [];
  for (const manifest of workspace.manifests) {
    // Two statuses of a ClusterOperator are a timeline, not an upgrade.
    if (manifest.source.discovered || !manifest.ref.name || manifest.ref.kind === 'ClusterOperator') continue;
    const key = entries.get(manifest)?.stem ?? identityOf(manifest) + variantOf(manifest);
    const first = seen.get(key);
    if (first && !jsonEqual(first.value, manifest.value)) {
      pairs.push(isOlder(manifest, first) ? [manifest, first] : [first, manifest]);
      seen.delete(key);
    } else seen.set(key, manifest);
  }
  return pairs;
}

function withoutObjects(text: string, manifests: Manifest[]): string {
  let rest = text;
  for (const { span } of manifests.toSorted((a, b) => b.span.start - a.span.start)) {
    rest = rest.slice(0, span.start).replace(/- $/, '') + rest.slice(span.end);
  }
  return rest.replace(/^\s*---[ \t]*\r?\n/, '');
}

/** The files of a ClusterServiceVersion's bundle, which take its role with it. */
function bundleFiles(manifest: Manifest, inventory: Inventory): Source[] {
  const bundle = isCsv(manifest) ? inventory.bundleOf(manifest) : undefined;
  return bundle ? [...bundle.manifests.map(({ source }) => source), ...bundle.parts.map(({ at }) => at.source)] : [];
}

function withOld(inputs: Input<Applier>[], workspace: Workspace, pairs: Pair[]): Input<Applier>[] {
  // One that came from a cluster is read as live all the same.
  const role = 'previous';
  const older = pairs.map(([old]) => old);
  const staying = new Set(pairs.map(([, young]) => young.source));
  const alongside = older
    .flatMap((old) => bundleFiles(old, inventoryOf(workspace)))
    .filter((file) => !staying.has(file));
  return inputs.flatMap((input, index): Input<Applier>[] => {
    const inInput = ({ source }: Manifest): boolean => source.index === index;
    const moved = older.filter(inInput);
    const isWhole = moved.length > 0 && moved.length === workspace.manifests.filter(inInput).length;
    if (isWhole || alongside.some((file) => file.index === index)) return [{ ...input, role }];
    if (moved.length === 0) return [input];
    return [
      { ...input, text: withoutObjects(input.text, moved) },
      { name: `${role}/${input.name}`, role, text: moved.map(excerpt).join('---\n') },
    ];
  });
}

function tellApart([old, young]: Pair): string {
  if (old.ref.name !== young.ref.name) return code(old.ref.name);
  if (old.source !== young.source) return code(old.source.name);
  return old.span.start < young.span.start ? 'The first' : 'The second';
}

/** Finds two versions of one object, or two ClusterServiceVersions of one package, among inputs without a role. */
export function proposeUpgrade(inputs: Input<Applier>[]): UpgradeProposal | undefined {
  const { workspace } = readInputs(inputs);
  const pairs = repeatedObjects(workspace, inventoryOf(workspace));
  const [first] = pairs;
  if (!first) return undefined;
  const flip = ([old, young]: Pair): Pair => [young, old];
  const ordering = (lead: Pair, all: Pair[]): Ordering => ({
    old: tellApart(lead),
    inputs: withOld(inputs, workspace, all),
  });
  const [{ ref }, young] = first;
  return {
    object: ref.name === young.ref.name ? `${ref.kind} ${code(ref.name)}` : 'one operator’s ClusterServiceVersion',
    orderings: [ordering(first, pairs), ordering(flip(first), pairs.map(flip))],
  };
}
