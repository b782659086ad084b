// The channels that opm generates from a semver template.
import { groupBy } from '../../core/collections.ts';
import { ascending, type Installed } from '../olm/channel.ts';
import type { Semver } from '../olm/semver.ts';
import type { Catalog, Channel, ChannelEntry } from './catalog.ts';
import { type Field, fieldOf, textIn } from './catalog-fields.ts';

/** Least stable first. */
export const ARCHETYPES = ['candidate', 'fast', 'stable'];

export interface SemverBundle extends Installed {
  archetype: string;
  field: Field;
}

type Numbered = SemverBundle & { version: Semver };
type Expansion = Pick<Catalog, 'channels' | 'defaultChannel' | 'unexpanded'>;

// Each minor's newest patch skips all lower versions of its major, so the edges grow with the square of the bundles.
const MOST_EDGES = 200_000;

const upTo = (parts: number) => (bundle: Installed) => bundle.version?.numbers.slice(0, parts).join('.');

/** The newest patch of each minor replaces that of the minor before, and skips all other lower versions. */
function linkMajor(bundles: Numbered[]): ChannelEntry[] {
  const entries = bundles.map(({ name, version, field }): ChannelEntry => ({ name, version, field, skips: [] }));
  let replaced: ChannelEntry | undefined;
  for (const [at, entry] of entries.entries()) {
    const next = entries[at + 1];
    if (next && upTo(2)(next) === upTo(2)(entry)) continue;
    entry.replaces = replaced?.name;
    entry.skips = entries.slice(0, at).flatMap((lower) => (lower === replaced ? [] : lower.name));
    replaced = entry;
  }
  return entries;
}

/** Which channels are generated, as the number of version parts in their names: 1 for major, 2 for minor. */
export function generatedKinds(template: Field): number[] {
  const [major, minor] = ['Major', 'Minor'].map((kind) => fieldOf(template, `generate${kind}Channels`).value === true);
  return [...(major ? [1] : []), ...(minor || !major ? [2] : [])];
}

export function expandSemver(template: Field, bundles: SemverBundle[]): Expansion {
  const numbered = ascending(bundles);
  const lines = ARCHETYPES.flatMap((archetype) => {
    const own = numbered.filter((bundle) => bundle.archetype === archetype);
    return [...groupBy(own, upTo(1)).values()].map((line) => ({ archetype, line }));
  });
  const edges = lines.reduce((sum, { line }) => sum + line.length * new Set(line.map(upTo(2))).size, 0) / 2;
  if (numbered.length < bundles.length) return { channels: [], defaultChannel: '', unexpanded: 'unknown-version' };
  if (edges > MOST_EDGES) return { channels: [], defaultChannel: '', unexpanded: 'too-many-edges' };
  const kinds = generatedKinds(template);
  const channels = lines.flatMap(({ archetype, line }) => {
    const entries = linkMajor(line);
    return kinds.flatMap((parts) =>
      Array.from(groupBy(entries, upTo(parts)), ([number, members]): Channel => {
        return { name: `${archetype}-v${number}`, field: fieldOf(template, archetype), entries: members };
      }),
    );
  });
  // The default is the most stable channel that starts at the highest version. The preference only settles a tie.
  const last = lines.at(-1);
  const isTie = new Set(last?.line.map(upTo(2))).size === 1;
  const parts = isTie && textIn(template, 'defaultChannelTypePreference') === 'major' ? 1 : (kinds.at(-1) ?? 2);
  const newest = last?.line.at(-1);
  return { channels, defaultChannel: newest ? `${newest.archetype}-v${upTo(parts)(newest)}` : '' };
}
