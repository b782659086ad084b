import type { Problem } from '../../core/convention.ts';
import { formatPath, type Path } from '../../core/json.ts';
import { code, list } from '../../core/wording.ts';
import { applierEntry } from '../../platform/appliers.ts';
import type { Analysis, Refusal, Upgrade } from '../analysis.ts';
import type { Cause, CauseOf, Simulation } from '../model/types.ts';

// What the rules share: each looks at the simulation of the applier in use, or at all when that is not known.

/** One thing that a rule has found in one object. */
export interface Occurrence<Item> {
  item: Item;
  upgrade: Upgrade;
  /** The simulations that show it, and the first of them. */
  simulations: Simulation[];
  simulation: Simulation;
  /** The applier is known, or makes no difference. */
  isCertain: boolean;
}

/** Items of one object are the same occurrence when their paths are equal. */
export function* occurrences<Item extends { path: Path }>(
  { upgrades }: Analysis,
  pick: (simulation: Simulation, upgrade: Upgrade) => Item[],
): Iterable<Occurrence<Item>> {
  for (const upgrade of upgrades) {
    const byPath = new Map<string, Omit<Occurrence<Item>, 'isCertain'>>();
    const { possible } = upgrade;
    for (const simulation of possible) {
      for (const item of pick(simulation, upgrade)) {
        const id = JSON.stringify(item.path);
        const seen = byPath.get(id) ?? { item, upgrade, simulation, simulations: [] };
        byPath.set(id, seen);
        if (!seen.simulations.includes(simulation)) seen.simulations.push(simulation);
      }
    }
    for (const seen of byPath.values()) {
      if (!upgrade.applier && seen.simulations.every(({ isUnlikely }) => isUnlikely)) continue;
      yield { ...seen, isCertain: seen.simulations.length === possible.length };
    }
  }
}

/** The causes of one type that stop the upgrade or a fresh install. */
export function causesOf<Type extends Cause['type']>({ upgraded, fresh }: Simulation, type: Type): CauseOf<Type>[] {
  return [...upgraded.causes, ...fresh.causes].filter((cause): cause is CauseOf<Type> => cause.type === type);
}

export function namesOf(simulations: Simulation[]): string {
  return list(simulations.map(({ applier }) => applierEntry(applier).name));
}

/** One sentence for the applier in use, or else one for each group of appliers with the same advice. */
export function adviceFor(
  { upgrade, simulations }: Occurrence<unknown>,
  advise: (simulation: Simulation) => string,
): string {
  const advice = simulations.map(advise);
  const sentences = [...new Set(advice)].map((clause) =>
    upgrade.applier
      ? `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`
      : `Under ${namesOf(simulations.filter((_, index) => advice[index] === clause))}, ${clause}.`,
  );
  return sentences.join(' ');
}

export type Wording = Omit<Problem, 'at'> & Partial<Pick<Problem, 'at'>>;

function atMostWarning(problem: Problem): Problem {
  return { ...problem, severity: problem.severity === 'note' ? 'note' : 'warning', fixes: [] };
}

/** Locates a finding at a key of the object, and says what a diff made it assume and which template it comes from. */
export function problemAt({ sent, assumed, template }: Upgrade, path: Path, wording: Wording): Problem {
  const { manifest, pathInCsv = [] } = sent;
  const found = assumed
    ? `${assumed.assumption}, ${wording.message.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase())}`
    : wording.message;
  const problem = {
    at: manifest.keySpan(path),
    object: manifest.ref,
    path: formatPath([...pathInCsv, ...path]),
    ...wording,
    message: template ? `${found} It comes from the template ${code(template)}.` : found,
  };
  return assumed?.isGuess ? atMostWarning(problem) : problem;
}

/** A finding that rests on an unknown applier is at most a warning, and has no fix. */
export function problemOf({ item, upgrade, isCertain }: Occurrence<{ path: Path }>, wording: Wording): Problem {
  const problem = problemAt(upgrade, item.path, wording);
  return isCertain
    ? problem
    : atMostWarning({ ...problem, remedy: `${wording.remedy} Name the applier to get a single answer.` });
}

/** The findings for pasted error messages of one type. */
export function refusalProblems(
  { refusals }: Analysis,
  type: Cause['type'],
  explain: (refusal: Refusal) => Pick<Problem, 'message' | 'remedy'>,
): Problem[] {
  return refusals
    .filter((refusal) => refusal.type === type)
    .map((refusal) => ({ at: refusal.at, ...explain(refusal) }));
}

/** Large objects are fine under the other appliers, and for a CRD `structural-crds/too-large-to-apply` speaks. */
export function isReportedSize({ ofLastApplied }: CauseOf<'size'>, { applier, sent }: Upgrade): boolean {
  return !ofLastApplied || (applier !== undefined && sent.manifest.ref.kind !== 'CustomResourceDefinition');
}
