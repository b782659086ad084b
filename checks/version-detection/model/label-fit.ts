// Holds the versions label against the bundle's other limits.

import { groupBy } from '../../core/collections.ts';
import type { Catalog } from '../../platform/inventory/catalog.ts';
import { entryNames } from '../../platform/inventory/catalog-edges.ts';
import { admits, formatLabel } from '../../platform/olm/versions-label.ts';
import { compareForUpdate, compareMinors, NEWEST_RELEASE } from '../../platform/releases/releases.ts';
import type { Bundle, LabelFit } from '../analysis.ts';
import type { ReleaseAnswer } from '../verdict.ts';

/** The label means nothing to the catalogs of older releases. */
const FIRST_LABELLED = '4.5';

function runsOfRefusals(admitted: ReleaseAnswer[]): LabelFit['uninstallable'] {
  const runs: LabelFit['uninstallable'] = [];
  for (const [index, { release, installs, why }] of admitted.entries()) {
    if (installs) continue;
    if (admitted[index - 1]?.installs === false) runs.at(-1)?.releases.push(release);
    else runs.push({ releases: [release], reason: why.installs });
  }
  return runs;
}

export function fitLabel({
  label,
  releases,
  max: { v0 },
  minKube,
}: Pick<Bundle, 'label' | 'releases' | 'max' | 'minKube'>): LabelFit {
  const isBeyondMax = ({ release }: ReleaseAnswer): boolean =>
    v0.state === 'set' && compareForUpdate(release, v0.max) > 0;
  const admitted = releases.filter(({ labelAdmits }) => labelAdmits);
  const fitting = admitted.filter((each) => each.installs && !isBeyondMax(each)).map(({ release }) => release);
  const [from] = fitting;
  const last = fitting.at(-1);
  // When nothing can install the bundle, the fault is not the label's.
  const isInstallable = releases.some(({ installs }) => installs) || (minKube.state === 'valid' && !minKube.first);
  const judged = admitted.filter(({ release }) => compareMinors(release, FIRST_LABELLED) >= 0);
  return {
    uninstallable: isInstallable ? runsOfRefusals(judged) : [],
    beyondMax: admitted.filter(isBeyondMax).map(({ release }) => release),
    narrowed: from && formatLabel({ from, to: last === NEWEST_RELEASE.openshift ? label?.range?.to : last }),
  };
}

/**
 * The bundles whose label keeps their operator out of a release's catalog. An old version is meant to drop out,
 * so it counts only if no version is admitted. A file-based catalog decides for itself.
 */
export function excludedByLabel(bundles: Bundle[], release: string, catalogs: Catalog[]): Set<Bundle> {
  const own = catalogs.filter(({ releases }) => releases.includes(release));
  const listed = new Set(own.flatMap(entryNames));
  const isExcluded = ({ csv, label }: Bundle): boolean =>
    label?.range !== undefined && !label.isReversed && !admits(label.range, release) && !listed.has(csv.ref.name);
  const packages = [...groupBy(bundles, (bundle) => bundle.packageName ?? bundle).values()];
  return new Set(packages.filter((versions) => versions.every(isExcluded)).flat());
}
