import type { Verdict } from '../../../../checks/index.ts';

export type Bundle = Extract<Verdict, { type: 'bundle' }>;
export type ReleaseAnswer = Bundle['releases'][number];

/** One answer for one release. The mark and the word say what the colour says. */
export interface Cell {
  tone?: Verdict['tone'];
  mark: string;
  word: string;
  reason: string;
}

function installs({ installs, dependsOnPatch, why }: ReleaseAnswer): Cell {
  const reason = why.installs;
  if (dependsOnPatch) return { tone: 'caution', mark: '~', word: 'Depends', reason };
  return installs ? { tone: 'good', mark: '✓', word: 'Yes', reason } : { tone: 'bad', mark: '×', word: 'No', reason };
}

function admitted({ labelAdmits, installs, why }: ReleaseAnswer): Cell {
  const reason = why.label;
  if (labelAdmits === null) return { mark: '·', word: 'No label seen', reason };
  if (!labelAdmits) return { tone: 'unknown', mark: '×', word: 'No', reason };
  return { tone: installs ? 'good' : 'caution', mark: '✓', word: 'Yes', reason };
}

function blocks({ blocksUpgrade, blocksUpgradeOlmV1, why }: ReleaseAnswer): Cell {
  const reason = why.update;
  if (blocksUpgrade) return { tone: 'caution', mark: '!', word: 'Yes', reason };
  return blocksUpgradeOlmV1
    ? { tone: 'caution', mark: 'v1', word: 'Under OLM v1', reason }
    : { mark: '·', word: 'No', reason };
}

export const ROWS = [
  { title: 'Installs', cellOf: installs },
  { title: 'Label admits', cellOf: admitted },
  { title: 'Blocks update', cellOf: blocks },
];

/** Joins neighbouring releases that have the same answer for the same reason. */
export function runsOf(
  releases: ReleaseAnswer[],
  cellOf: (release: ReleaseAnswer) => Cell,
): (Cell & { from: string; to: string })[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const each of releases) {
    const cell = cellOf(each);
    const last = runs.at(-1);
    if (last?.word === cell.word && last.reason === cell.reason) last.to = each.release;
    else runs.push({ ...cell, from: each.release, to: each.release });
  }
  return runs;
}
