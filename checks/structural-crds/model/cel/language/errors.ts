/** Offsets in an expression's text. */
export interface Range {
  start: number;
  end: number;
}

/** Why the server does not compile an expression. The message is a predicate of it: "reads the unknown field `x`". */
export class CompileError extends Error {
  readonly within: Range;
  readonly remedy: string | undefined;
  /** What was probably meant in place of `within`. */
  readonly likely: string | undefined;

  constructor({ start, end }: Range, predicate: string, advice: { remedy?: string; likely?: string } = {}) {
    super(predicate);
    this.within = { start, end };
    this.remedy = advice.remedy;
    this.likely = advice.likely;
  }
}

/** An error of CEL's own, such as a missing key. The server takes it as a broken rule. */
export class EvaluationError extends Error {}

export class NoSuchKey extends EvaluationError {}

export function fail(reason: string): never {
  throw new EvaluationError(reason);
}

/** An expression whose result cannot be predicted here. It is never taken for a pass or a failure. */
export class Undecided extends Error {}

export function caught<Result>(work: () => Result): Result | EvaluationError {
  try {
    return work();
  } catch (error) {
    if (error instanceof EvaluationError) return error;
    throw error;
  }
}

/** For a part of a list or of a comparison, where the server's answer depends on the order in which it reads. */
export function unlessMisfit<Result>(read: () => Result): Result {
  const result = caught(read);
  if (result instanceof EvaluationError) throw new Undecided(`it meets a value that it cannot read: ${result.message}`);
  return result;
}
