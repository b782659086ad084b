import type { Problem } from '../core/convention.ts';
import { formatPath, type Path } from '../core/json.ts';
import { APPLIERS, type Applier } from '../core/types.ts';
import type { Analysis, Fault, FaultOf, Run, Upgrade } from './analysis.ts';
import { inProse } from './applier-names.ts';

// What the rules share: each looks at the run of the applier in use, or at all four when that is not known.

export interface Sighting<Item> {
  item: Item;
  upgrade: Upgrade;
  /** The runs that show it, and the first of them. */
  runs: Run[];
  run: Run;
  /** The applier is known, or makes no difference. */
  isCertain: boolean;
}

/** Items of one object are the same sighting when their paths are equal. */
export function* sightings<Item extends { path: Path }>(
  { upgrades }: Analysis,
  pick: (run: Run, upgrade: Upgrade) => Item[],
): Iterable<Sighting<Item>> {
  for (const upgrade of upgrades) {
    const byPath = new Map<string, Omit<Sighting<Item>, 'isCertain'>>();
    const appliers: readonly Applier[] = upgrade.applier ? [upgrade.applier] : APPLIERS;
    for (const run of appliers.map((applier) => upgrade.runs[applier])) {
      for (const item of pick(run, upgrade)) {
        const id = JSON.stringify(item.path);
        const seen = byPath.get(id) ?? { item, upgrade, run, runs: [] };
        byPath.set(id, seen);
        if (!seen.runs.includes(run)) seen.runs.push(run);
      }
    }
    for (const seen of byPath.values()) yield { ...seen, isCertain: seen.runs.length === appliers.length };
  }
}

/** The faults of one type that stop the upgrade or a fresh install. */
export function faultsOf<Type extends Fault['type']>({ upgraded, fresh }: Run, type: Type): FaultOf<Type>[] {
  return [...upgraded.faults, ...fresh.faults].filter((fault): fault is FaultOf<Type> => fault.type === type);
}

export function namesOf(runs: Run[]): string {
  return inProse(runs.map(({ applier }) => applier));
}

/** One sentence for the applier in use, or else one for each group of appliers with the same advice. */
export function adviceFor({ upgrade, runs }: Sighting<unknown>, advise: (run: Run) => string): string {
  const advice = runs.map(advise);
  const sentences = [...new Set(advice)].map((clause) =>
    upgrade.applier
      ? `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`
      : `Under ${namesOf(runs.filter((_, index) => advice[index] === clause))}, ${clause}.`,
  );
  return sentences.join(' ');
}

/** Locates a finding at its item's key. One that rests on an unknown applier is at most a warning, and has no fix. */
export function problemOf(
  { item, upgrade, isCertain }: Sighting<{ path: Path }>,
  parts: Omit<Problem, 'at'> & Partial<Pick<Problem, 'at'>>,
): Problem {
  const { manifest } = upgrade.sent;
  const problem = { at: manifest.keySpan(item.path), object: manifest.ref, path: formatPath(item.path), ...parts };
  if (isCertain) return problem;
  const remedy = `${parts.remedy} Name the applier to get a single answer.`;
  return { ...problem, remedy, severity: parts.severity === 'note' ? 'note' : 'warning', fixes: [] };
}

/** The findings for pasted error messages of one type. */
export function refusalProblems(
  { refusals }: Analysis,
  type: Fault['type'],
  explain: (subject: string, detail: string) => Pick<Problem, 'message' | 'remedy'>,
): Problem[] {
  return refusals
    .filter((refusal) => refusal.type === type)
    .map(({ at, subject, detail }) => ({ at, ...explain(subject, detail) }));
}

/** Large objects are fine under the other appliers, and for a CRD `structural-crds/too-large-to-apply` speaks. */
export function isReportedSize({ ofLastApplied }: FaultOf<'size'>, { applier, sent }: Upgrade): boolean {
  return !ofLastApplied || (applier !== undefined && sent.manifest.ref.kind !== 'CustomResourceDefinition');
}
