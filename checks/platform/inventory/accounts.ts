// What the inventory has to say about the inputs themselves, once the conventions have run.
import { groupBy } from '../../core/collections.ts';
import { type Claim, irrelevant, judged } from '../../core/coverage.ts';
import { likelyName } from '../../core/likely-name.ts';
import type { Span } from '../../core/source.ts';
import type { Manifest, Workspace } from '../../core/workspace.ts';
import { identityOf } from '../../input/identity.ts';
import type { Accounts, Unpaired } from '../../input/reading.ts';
import { CRD } from '../olm/kinds.ts';
import { describeUnknownRelease } from '../releases/target.ts';
import { PART_NAMES, partsOf } from './bundle-parts.ts';
import { type Inventory, inventoryOf } from './index.ts';

type Likeness = (manifest: Manifest) => string;

const sameName: Likeness = ({ ref }) => `${ref.kind.toLowerCase()} ${ref.name}`;
const sameKind: Likeness = ({ group, ref }) => `${group} ${ref.kind}`;
const MOST_COMPARED = 50;

/** A namesake, else one of the same kind that has no twin either: the only one, or one with nearly that name. */
function withNearest(unpaired: Manifest[], { manifests }: Workspace, inventory: Inventory): Unpaired[] {
  if (unpaired.length === 0) return [];
  const twinless = manifests.filter((manifest) => inventory.upgradesTo(manifest).length === 0);
  const namesakes = groupBy([...twinless, ...manifests], sameName);
  const kindred = groupBy(twinless, sameKind);
  return unpaired.map((manifest) => {
    const ofKind = kindred.get(sameKind(manifest))?.slice(0, MOST_COMPARED) ?? [];
    const names = ofKind.map(({ ref }) => ref.name);
    const name = names.length === 1 ? names[0] : likelyName(manifest.ref.name, names);
    return { manifest, nearest: namesakes.get(sameName(manifest))?.[0] ?? ofKind.find(({ ref }) => ref.name === name) };
  });
}

function unknownRelease(
  { manifests }: Workspace,
  { chosenRelease }: Inventory,
  start: Span,
): Accounts['unknownRelease'] {
  if (!chosenRelease || chosenRelease.target) return undefined;
  const { at, text } = chosenRelease;
  // A bundle is compared with any version. Only a CRD's answer needs the release to be known.
  if (at && !manifests.some(({ ref }) => ref.kind === CRD)) return undefined;
  return { at: at ?? start, description: describeUnknownRelease(text), isOption: !at };
}

function notCompared({ options, sources }: Workspace, start: Span, isInVain: boolean): Accounts['notCompared'] {
  const byName = new Map(sources.flatMap((source) => (source.role ? [] : [[source.name, source]])));
  const given = (options.notCompared ?? []).map(({ file, ...why }) => ({
    at: byName.get(file)?.whole ?? start,
    ...why,
  }));
  const reason = 'No old or live object has the kind, namespace and name of a new one, so nothing was compared.';
  return given.length === 0 && isInVain ? [{ at: start, reason }] : given;
}

/** `claims` are the models': they show which old and live objects served as something other than a twin. */
export function accountsOf(workspace: Workspace, claims: Claim[]): Accounts {
  const { sources, context, contextPassages } = workspace;
  const start = (sources.find(({ role }) => !role) ?? sources[0])?.firstLineFrom(0);
  if (!start) return { unpaired: [], notCompared: [], claims: [] };
  const inventory = inventoryOf(workspace);
  const keyOf = ({ source, start }: Span): string => `${source.index} ${source.role} ${source.name} ${start}`;
  const claimed = new Set(claims.flatMap(({ at }) => (at.source.role ? keyOf(at) : [])));
  const isClaimed = ({ span }: Manifest): boolean => claimed.has(keyOf(span));
  // One revision of an object stands for its others.
  const used = new Set(context.filter(isClaimed).map(identityOf));
  const isUsed = (manifest: Manifest): boolean =>
    manifest.source.revision ? used.has(identityOf(manifest)) : isClaimed(manifest);
  const unused = new Set(context.length > 0 ? inventory.unpaired().filter((manifest) => !isUsed(manifest)) : []);
  const named = [...unused].filter(({ source }) => !source.discovered);
  const isInVain = context.length > 0 && unused.size === context.length && named.length === 0;
  const claimOn = (manifest: Manifest): Claim | [] => {
    if (!unused.has(manifest)) return isClaimed(manifest) ? [] : judged(manifest.span, 'twin');
    return manifest.source.discovered ? irrelevant(manifest.span, 'no-successor') : [];
  };
  return {
    unpaired: withNearest(named, workspace, inventory),
    notCompared: notCompared(workspace, start, isInVain),
    unknownRelease: unknownRelease(workspace, inventory, start),
    claims: [
      ...context.flatMap(claimOn),
      ...contextPassages.flatMap(partsOf).map(({ at, kind }) => judged(at, 'bundle-metadata', PART_NAMES[kind])),
    ],
  };
}
