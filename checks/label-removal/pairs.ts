import type { Remark } from '../core/convention.ts';
import { stringAt } from '../core/json.ts';
import type { Source } from '../core/source.ts';
import { code } from '../core/wording.ts';
import type { Manifest, Workspace } from '../core/workspace.ts';
import { identityOf, type Twins, twinFinder } from '../platform/twins.ts';
import type { Extent } from './analysis.ts';
import type { Diffs } from './diff/read.ts';
import { groupKind } from './maps.ts';
import type { UpgradeVerdict } from './verdict.ts';

interface Pair extends Twins {
  manifest: Manifest;
  extent: Extent;
  history: UpgradeVerdict['history'];
}

/** Tools' configuration files have a `kind` too, and no name. */
function isForCluster({ group, ref, source, value }: Manifest): boolean {
  if (group === 'kustomize.config.k8s.io') return false;
  return ref.name !== '' || !source.discovered || stringAt(value, 'metadata', 'generateName') !== undefined;
}

function kustomizedTest(sources: Source[]): (source: Source) => boolean {
  const roots = new Set(
    sources
      .filter(({ role, fileName }) => !role && /^kustomization\.ya?ml$/.test(fileName))
      .map(({ folder }) => folder),
  );
  return ({ folder }) => {
    for (let end = 0; roots.size > 0; end = folder.indexOf('/', end) + 1) {
      if (roots.has(folder.slice(0, end))) return true;
      if (end === folder.length) break;
    }
    return false;
  };
}

function describe({ ref }: Manifest): string {
  return `${code(ref.kind)} ${ref.name ? code(ref.name) : 'without a name'}`;
}

function twinless(pairs: Pair[], old: Manifest[]): Remark[] {
  const nameOf = (manifest: Manifest): string => `${groupKind(manifest)} ${manifest.ref.name}`;
  const present = new Set(pairs.map(({ manifest }) => identityOf(manifest)));
  const gone = old.filter((manifest) => !present.has(identityOf(manifest)));
  const namespaces = new Map(gone.map((manifest) => [nameOf(manifest), manifest.ref.namespace]));
  const added = pairs.flatMap(({ manifest, history }) => {
    if (history) return [];
    const elsewhere = namespaces.get(nameOf(manifest));
    const hint = elsewhere === undefined ? '' : `; one of that name has the namespace ${code(elsewhere)}`;
    return [
      { at: manifest.span, text: `${describe(manifest)} has no old or live twin, so no upgrade was simulated${hint}` },
    ];
  });
  const dropped = gone.map((manifest) => ({
    at: manifest.span,
    text: `${manifest.source.role === 'live' ? 'live' : 'old'} ${describe(manifest)} has no twin among the new manifests`,
  }));
  return [...added, ...dropped];
}

/** Gives each new manifest its old selves, and lists the objects on either side that have none. */
export function pairObjects(workspace: Workspace, diffs: Diffs): { pairs: Pair[]; skipped: Remark[] } {
  const context = workspace.context.filter(({ ref }) => ref.name !== '');
  const twinsOf = twinFinder(context);
  const isKustomized = kustomizedTest(workspace.sources);
  const fromFiles = workspace.manifests.filter(isForCluster).map((manifest): Pair => {
    const { previous, live } = twinsOf(manifest);
    const extent = isKustomized(manifest.source) ? 'kustomized' : 'whole';
    return { manifest, previous, live, extent, history: live ? 'live' : previous ? 'previous' : null };
  });
  const fromDiffs = diffs.objects.map(({ manifest, previous, isExcerpt }): Pair => {
    // Beside a live object, the keys that an excerpt does not show would look dropped.
    const live = isExcerpt ? undefined : twinsOf(manifest).live;
    const history = live ? 'live' : previous ? 'diff' : null;
    return { manifest, previous, live, extent: isExcerpt ? 'excerpt' : 'whole', history };
  });
  const pairs = [...fromFiles, ...fromDiffs];
  const compared = context.length > 0 ? pairs : fromDiffs;
  return { pairs, skipped: twinless(compared, [...context, ...diffs.removed]) };
}
