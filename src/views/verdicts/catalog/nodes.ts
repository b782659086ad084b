import type { Verdict } from '../../../../checks/index.ts';

export type Catalog = Extract<Verdict, { type: 'catalog' }>;
export type Channel = Catalog['channels'][number];

/** One version, with all that the graph and the list say about it. */
export interface VersionNode {
  name: string;
  label: string;
  isListed: boolean;
  /** A word or two, such as "head" or "stranded". */
  state?: string;
  tone?: Verdict['tone'];
  next?: { name: string; label: string; failure?: string };
  nextOlmV1?: string;
}

export function isTroubled({ head, stranded, steps, versions }: Channel): boolean {
  const hasFailure = steps.some(({ failure }) => failure) || versions.some(({ uninstallable }) => uninstallable);
  return head === null || stranded.length > 0 || hasFailure;
}

/** Newest first. */
export function nodesOf({ head, stranded, steps, versions }: Channel): VersionNode[] {
  const labels = new Map(versions.map(({ name, version }) => [name, version ?? name]));
  const labelOf = (name: string): string => labels.get(name) ?? name;
  const stepFrom = new Map(steps.map((step) => [step.from, step]));
  const strandedNames = new Set(stranded);
  return versions.toReversed().map(({ name, listed, uninstallable, deprecated, nextOlmV1 }): VersionNode => {
    const step = stepFrom.get(name);
    const states: [boolean, string, Verdict['tone']][] = [
      [uninstallable !== undefined, 'cannot run', 'bad'],
      [strandedNames.has(name), 'stranded', 'bad'],
      [name === head, 'head', 'good'],
      [deprecated === true, 'deprecated', 'caution'],
    ];
    const [, state, tone] = states.find(([holds]) => holds) ?? [];
    return {
      name,
      label: labelOf(name),
      isListed: listed,
      state,
      tone,
      next: step && { name: step.to, label: labelOf(step.to), failure: step.failure },
      nextOlmV1: nextOlmV1 && labelOf(nextOlmV1),
    };
  });
}
