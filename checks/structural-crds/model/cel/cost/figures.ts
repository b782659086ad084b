// Part of the public verdict, so it imports nothing.

export interface ExpressionCost {
  /** The resource's field that it is on. Empty at the root. */
  field: string;
  key: 'rule' | 'messageExpression';
  /** Shortened, if it is long. */
  expression: string;
  /** Where it is written: once for each version that has this schema. */
  at: { file: string; line: number; endLine: number }[];
  /** Of one evaluation. */
  each: number;
  /** How often the server takes it to run for one resource. */
  times: number;
  cost: number;
}

/** The estimated cost of one schema's expressions, in the server's units. */
export interface CelCost<Expression = ExpressionCost> {
  /** As the server spells the schema's path. */
  schema: string;
  expressionLimit: number;
  totalLimit: number;
  /** The share of a limit from which a cost is close to it. */
  near: number;
  total: number;
  /** Dearest first. */
  expressions: Expression[];
}
