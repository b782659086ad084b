/** The package's build writes it beside the worker, from the rules' and the conventions' pages. */
export const EXPLANATIONS_FILE = 'explanations.json';

/** All three are Markdown. */
export interface Explanation {
  why: string;
  clauseTitle: string;
  clauseText: string;
}

/** By rule id. */
export type Explanations = Record<string, Explanation>;
