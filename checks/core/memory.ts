type Results = Map<unknown, Map<string, unknown>>;

/**
 * Results that a session keeps from check to check. One that neither of the last two checks asked for is dropped,
 * so memory follows the current inputs, and a check of another version in between costs nothing.
 */
export class Memory {
  /** This check's results first. */
  #checks: Results[] = [new Map()];

  startCheck(): void {
    this.#checks = [new Map(), ...this.#checks.slice(0, 2)];
  }

  /** Owners are the same if `===` says so: an input's text by its content, a parsed object by its identity. */
  readonly remember = <Result>(owner: unknown, key: string, compute: () => Result): Result => {
    const known = this.#checks.map((results) => results.get(owner)).find((results) => results?.has(key));
    const result = known ? (known.get(key) as Result) : compute();
    const current = this.#checks[0] as Results;
    current.set(owner, (current.get(owner) ?? new Map<string, unknown>()).set(key, result));
    return result;
  };
}
