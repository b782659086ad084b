const STEPS_FOR_A_RULE = 1_000_000;
const STEPS_FOR_AN_OBJECT = 5_000_000;

/** An expression whose result cannot be predicted here. It is never taken for a pass or a failure. */
export class Undecided extends Error {}

/** Bounds the work of evaluation: for each rule, and for all rules of one resource or of one schema's defaults. */
export class Budget {
  #forObject = STEPS_FOR_AN_OBJECT;
  #forRule = STEPS_FOR_A_RULE;

  get isSpent(): boolean {
    return this.#forObject < 0;
  }

  startRule(): void {
    this.#forRule = STEPS_FOR_A_RULE;
  }

  spend(steps: number): void {
    this.#forObject -= Math.min(steps, STEPS_FOR_A_RULE);
    this.#forRule -= steps;
    if (this.#forRule < 0 || this.isSpent) throw new Undecided('it ran out of its evaluation budget');
  }
}
