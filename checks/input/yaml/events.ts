import type { State } from 'js-yaml';
import type { Json } from '../../core/json.ts';
import { type Budget, LimitExceeded } from '../limits.ts';

// Present on js-yaml's state, but not in its published types.
type ParserState = State & { anchor: string | null; tag: string | null };

const FIELDS = 3;

/**
 * js-yaml's open and close events, in preorder: for each, its raw offsets, its value and the
 * index after its last descendant. Kept flat, as most of them are never looked at.
 */
export class EventTable {
  readonly values: Json[] = [];
  hasAnchors = false;
  hasMerges = false;
  deepest = 0;
  #numbers = new Int32Array(FIELDS * 16);
  #open: number[] = [];
  #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  readonly listener = (event: 'open' | 'close', state: State): void => {
    if (event === 'open') this.#recordOpen(state.position);
    else this.#recordClose(state as ParserState);
  };

  rawStart(index: number): number {
    return this.#numbers[index * FIELDS] ?? 0;
  }

  rawEnd(index: number): number {
    return this.#numbers[index * FIELDS + 1] ?? 0;
  }

  next(index: number): number {
    return this.#numbers[index * FIELDS + 2] ?? 0;
  }

  /** js-yaml first tries a value as the key of a mapping, so some values fire twice, one inside the other. */
  wraps(index: number): boolean {
    const inner = index + 1;
    return (
      this.next(index) > inner &&
      this.next(inner) === this.next(index) &&
      Object.is(this.values[inner], this.values[index])
    );
  }

  #recordOpen(position: number): void {
    const index = this.values.length;
    if ((index + 1) * FIELDS > this.#numbers.length) {
      const larger = new Int32Array(this.#numbers.length * 2);
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    this.#numbers[index * FIELDS] = position;
    this.values.push(null);
    const depth = this.#open.push(index);
    if (depth > this.deepest) this.deepest = depth;
  }

  #recordClose(state: ParserState): void {
    const index = this.#open.pop() ?? 0;
    this.#numbers[index * FIELDS + 1] = state.position;
    this.#numbers[index * FIELDS + 2] = this.values.length;
    this.values[index] = state.result;
    if (state.anchor !== null) this.hasAnchors = true;
    if (state.tag === 'tag:yaml.org,2002:merge') this.hasMerges = true;
    if (!this.wraps(index) && --this.#budget.nodes < 0) throw new LimitExceeded('nodes');
  }
}
