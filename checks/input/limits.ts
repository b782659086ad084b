import type { Json } from '../core/json.ts';

export const LIMITS = { size: 64 * 1024 * 1024, nodes: 4_000_000, documents: 100_000, nesting: 256 } as const;

export type LimitName = keyof typeof LIMITS;

export class LimitExceeded extends Error {
  readonly limit: LimitName;
  readonly afterAliases: boolean;

  constructor(limit: LimitName, afterAliases = false) {
    super(`past the limit on ${limit}`);
    this.limit = limit;
    this.afterAliases = afterAliases;
  }
}

export interface Extent {
  size: number;
  nodes: number;
  nesting: number;
}

/** Measures a value as if its aliases were written out, visiting each shared object once. */
export function expandedExtent(root: Json, hasAliases: boolean): Extent {
  const measured = new Map<Json, Extent>();
  function measure(value: Json, depth: number): Extent {
    if (typeof value !== 'object' || value === null) {
      return { size: typeof value === 'string' ? value.length : 1, nodes: 1, nesting: 0 };
    }
    // A cyclic anchor also ends here.
    if (depth >= LIMITS.nesting) throw new LimitExceeded('nesting', hasAliases);
    const known = measured.get(value);
    if (known) return known;
    const extent = { size: 1, nodes: 1, nesting: 1 };
    const children = Array.isArray(value) ? value : Object.entries(value).flat();
    for (const child of children) {
      const part = measure(child, depth + 1);
      extent.size += part.size;
      extent.nodes += part.nodes;
      extent.nesting = Math.max(extent.nesting, part.nesting + 1);
    }
    if (extent.nesting > LIMITS.nesting) throw new LimitExceeded('nesting', hasAliases);
    measured.set(value, extent);
    return extent;
  }
  return measure(root, 0);
}

/** What one input may still spend, over all its documents. */
export class Budget {
  nodes: number = LIMITS.nodes;
  /** Counts the blocks of YAML or JSON inside prose. Documents between `---` lines are counted before any is read. */
  #blocks: number = LIMITS.documents;
  #size: number = LIMITS.size;

  get isSpent(): boolean {
    return this.nodes < 0 || this.#blocks < 0;
  }

  spendBlock(): void {
    if (--this.#blocks < 0) throw new LimitExceeded('documents');
  }

  spendExpanded(extent: Extent, nodesAlreadySpent: number): void {
    if (extent.size > this.#size) throw new LimitExceeded('size', true);
    if (extent.nodes - nodesAlreadySpent > this.nodes) throw new LimitExceeded('nodes', true);
    this.#size -= extent.size;
    this.nodes -= Math.max(0, extent.nodes - nodesAlreadySpent);
  }
}
