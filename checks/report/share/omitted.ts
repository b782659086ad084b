import { code, count, list } from '../../core/wording.ts';

/** What a link lacks of its sender's input, beyond the placeholders that anyone can see. It travels in the link. */
export interface Omitted {
  /** Some values are made up, in the shape of the real ones. */
  standIns?: true;
  /** The result depends on the exact value of a secret, so the link's differs. */
  changesResult?: true;
  descriptions?: true;
  /** Whole objects and inputs, by name. */
  parts?: string[];
  verdicts?: number;
  findings?: number;
}

/** Whether the link gives less than the result that its sender had. */
export function lacksResults({ changesResult, verdicts, findings }: Omitted = {}): boolean {
  return Boolean(changesResult || verdicts || findings);
}

/** The same sentences for the sender, the comment and whoever opens the link. */
export function describeOmitted(omitted: Omitted = {}): string[] {
  const { standIns, changesResult, descriptions, parts = [], verdicts, findings } = omitted;
  const text = [...parts.map(code), ...(descriptions ? ['descriptions'] : [])];
  const results = [verdicts ? count(verdicts, 'verdict') : [], findings ? count(findings, 'finding') : []].flat();
  return [
    text.length > 0 && `The link leaves out ${list(text)}.`,
    results.length > 0 && `So it lacks ${list(results)} of the full result.`,
    standIns && 'Some values in the link are made up, in the shape of the real ones.',
    changesResult && 'The result depends on a secret that the link does not hold, so the link gives another result.',
  ].filter((sentence) => typeof sentence === 'string');
}
