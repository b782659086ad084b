import type { Json, Path } from '../../core/json.ts';
import type { Source, Span } from '../../core/source.ts';
import type { Document, Place } from '../../core/workspace.ts';
import type { Child, Node, Tree } from './tree.ts';

/** Parsed text and its offset in the source. */
export interface Origin {
  source: Source;
  offset: number;
  tree: Tree;
}

export class YamlDocument<Value extends Json = Json> implements Document<Value> {
  readonly source: Source;
  readonly value: Value;
  readonly origin: Origin;
  readonly root: Child;

  constructor(origin: Origin, root: Child) {
    this.source = origin.source;
    this.value = root.value.value as Value;
    this.origin = origin;
    this.root = root;
  }

  get span(): Span {
    return this.spanOf(this.root.value);
  }

  spanOf(node: Node): Span {
    return this.source.span(this.origin.offset + node.start, this.origin.offset + node.end);
  }

  place(path: Path): Place | undefined {
    const { child, exact } = this.#follow(path);
    if (!exact) return undefined;
    const key = child.key && this.spanOf(child.key);
    return { ...(key && { key }), value: this.spanOf(child.value), style: child.value.style, shared: child.shared };
  }

  keySpan(path: Path): Span {
    return this.#headOf(this.#follow(path).child);
  }

  valueSpan(path: Path): Span {
    const { child, exact } = this.#follow(path);
    const span = this.spanOf(child.value);
    const isWhole = exact && child.value.style !== 'empty' && child.value.style !== 'block';
    return isWhole && span.end <= this.source.lineEnd(span.start) ? span : this.#headOf(child);
  }

  at(path: Path): YamlDocument | undefined {
    const { child, exact } = this.#follow(path);
    return exact ? new YamlDocument(this.origin, child) : undefined;
  }

  /** The key, or for something without one, its first line. */
  #headOf(child: Child): Span {
    if (child.key) return this.spanOf(child.key);
    const { start, end } = this.spanOf(child.value);
    if (start === end) return this.source.span(Math.max(0, start - 1), end);
    return this.source.span(start, Math.min(end, this.source.lineEnd(start)));
  }

  #follow(path: Path): { child: Child; exact: boolean } {
    let child = this.root;
    for (const step of path) {
      const next = this.origin.tree.child(child.value, step);
      if (!next) return { child, exact: false };
      child = child.shared ? { ...next, shared: true } : next;
    }
    return { child, exact: true };
  }
}
