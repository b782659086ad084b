import type { Model } from '../core/convention.ts';
import type { Workspace } from '../core/workspace.ts';
import type { Analysis, Upgrade } from './analysis.ts';
import { applierChooser } from './applier-evidence.ts';
import { readDiffs } from './diff/read.ts';
import { pairObjects } from './pairs.ts';
import { explainRefusals, readRefusals } from './refusals.ts';
import { isUnremarkable } from './screen.ts';
import { readLive, runUnderEach } from './simulate/run.ts';
import { readSent } from './simulate/sent.ts';
import { upgradeVerdict } from './upgrade-verdict.ts';
import type { UpgradeVerdict } from './verdict.ts';

function analyse(workspace: Workspace): Analysis {
  const { options, passages } = workspace;
  const pasted = passages.filter(({ source }) => !source.discovered);
  const diffs = readDiffs(pasted.filter(({ isDiff }) => isDiff));
  const { pairs, skipped } = pairObjects(workspace, diffs);
  const chooseApplier = applierChooser(workspace);
  const upgrades = pairs.flatMap(({ manifest, extent, history, ...twins }): Upgrade[] => {
    const hasVerdict = history !== null || (options.applier !== undefined && manifest.ref.name !== '');
    if (!hasVerdict && isUnremarkable(manifest)) return [];
    const sent = readSent(manifest, extent);
    const previous = twins.previous && readSent(twins.previous, extent);
    const live = twins.live && readLive(twins.live, sent);
    const runs = runUnderEach(sent, { previous, live }, options.force ?? false);
    return [{ sent, previous, history, runs, hasVerdict, ...chooseApplier(sent, live) }];
  });
  const { refusals, recognised } = explainRefusals(pasted.flatMap(readRefusals), upgrades);
  return { upgrades, refusals, gaps: diffs.gaps, recognised: [...diffs.recognised, ...recognised], skipped };
}

export const model: Model<Analysis, UpgradeVerdict> = {
  analyse,
  verdicts: ({ upgrades }) => upgrades.filter(({ hasVerdict }) => hasVerdict).map(upgradeVerdict),
  recognised: ({ recognised }) => recognised,
  skipped: ({ skipped }) => skipped,
};
