import { once } from '../core/collections.ts';
import { objectAt } from '../core/json.ts';
import type { Memory } from '../core/memory.ts';
import { Source, type Span } from '../core/source.ts';
import type { Manifest } from '../core/workspace.ts';
import { identityOf } from './identity.ts';
import type { Reading } from './reading.ts';
import { SourceReader } from './source-reader.ts';

/** Their status is the question, also beside their manifest. */
const JUDGED_WHEN_LIVE = new Set(['ClusterOperator', 'ClusterServiceVersion']);

/** Only an API server writes these fields. */
export function isFromCluster({ value }: Manifest): boolean {
  const { uid, resourceVersion, managedFields } = objectAt(value, 'metadata') ?? {};
  return Boolean(uid || resourceVersion || managedFields);
}

/** The same text as another source, in the `live` role. */
class LiveSource extends Source {
  readonly #given: Source;

  constructor(given: Source) {
    super({ name: given.name, text: given.text, discovered: given.discovered, role: 'live' }, given.index);
    this.#given = given;
  }

  override inInput({ start, end }: Span): Span {
    return this.#given.inInput(this.#given.span(start, end));
  }
}

/**
 * An object from a cluster is `live` if it was given as the old version, or by name beside its manifest.
 * A past commit is left as it is: what it holds was applied, whatever its fields.
 */
export function withLiveObjectsApart(given: Reading[], memory: Memory, read: (source: Source) => Reading): Reading[] {
  const written = once(() => {
    const manifests = given.flatMap(({ source, manifests }) => (source.role ? [] : manifests));
    return new Set(manifests.filter((manifest) => !isFromCluster(manifest)).map(identityOf));
  });
  function isLive(manifest: Manifest): boolean {
    const { role, background, discovered } = manifest.source;
    if (role === 'live' || background || !isFromCluster(manifest)) return false;
    if (role) return true;
    return !discovered && !JUDGED_WHEN_LIVE.has(manifest.ref.kind) && written().has(identityOf(manifest));
  }
  const apart: Reading[] = [];
  const rest = given.map((reading) => {
    const { source, manifests } = reading;
    const live = manifests.map(isLive);
    if (!live.includes(true)) return reading;
    const again = memory.remember(source, 'live', () => read(new LiveSource(source)));
    again.source.index = source.index;
    apart.push({ ...new SourceReader(again.source).reading, manifests: again.manifests.filter((_, at) => live[at]) });
    return { ...reading, manifests: manifests.filter((_, at) => !live[at]) };
  });
  return [...rest, ...apart];
}
