import type { ReleaseLimit } from '../../core/convention.ts';
import { listAt } from '../../core/json.ts';
import type { Manifest } from '../../core/workspace.ts';
import { catalogEntryOf, metadataFile } from '../../platform/inventory/bundle-facts.ts';
import { type Bundle as Gathered, MIN_KUBE_PATH, type Step } from '../../platform/inventory/index.ts';
import { CRD, mayShipInBundle } from '../../platform/olm/kinds.ts';
import { isKubernetesGroup } from '../../platform/releases/groups.ts';
import { compareMinors, RELEASES } from '../../platform/releases/releases.ts';
import type { Bundle, ForeignObject } from '../analysis.ts';
import { findDeadEnd } from '../model/dead-end.ts';
import { fitLabel } from '../model/label-fit.ts';
import { distinctApis, readNeededApis } from '../model/needed-apis.ts';
import { withObstacles } from '../model/obstacles.ts';
import { answerReleases, olmObstacle } from '../model/releases.ts';
import { readInstallModes } from './install-modes.ts';
import { labelOnCsv, readLabels } from './labels.ts';
import { readMinKube } from './min-kube.ts';
import { type OlmObjects, targetsOf } from './operator-groups.ts';
import { readMaxOpenShift } from './properties.ts';

/** A custom resource in a paste is a sample or a status, and no part of the bundle. */
function foreignObjects(manifests: Manifest[]): ForeignObject[] {
  return manifests
    .filter((manifest) => !mayShipInBundle(manifest))
    .map((manifest) => ({ manifest, isShipped: /(?:^|\/)manifests\/$/.test(manifest.source.folder) }))
    .filter(({ manifest, isShipped }) => isShipped || isKubernetesGroup(manifest.group));
}

/** A v1 CRD is left out: nobody who writes a low `minKubeVersion` today means to promise 4.4. */
function kindsTooNew({
  minKube,
  label,
  neededApis,
}: Pick<Bundle, 'minKube' | 'label' | 'neededApis'>): Bundle['kindsTooNew'] {
  const first = minKube.state === 'valid' && !label ? minKube.first : undefined;
  const claimed = RELEASES.flatMap(({ openshift }) =>
    first && compareMinors(openshift, first.openshift) >= 0 ? openshift : [],
  );
  return distinctApis(neededApis)
    .map((need) => ({ need, releases: claimed.filter((release) => olmObstacle(need, release)) }))
    .filter(({ need, releases }) => need.api.kind !== CRD && releases.length > 0);
}

interface Context {
  steps: Step[];
  limitOf: Map<Manifest, ReleaseLimit>;
  olmObjects: OlmObjects;
  packagesWithCatalog: Set<string>;
}

export function readBundle(gathered: Gathered, { steps, limitOf, olmObjects, packagesWithCatalog }: Context): Bundle {
  const { csv, manifests, parts, hasAnnotationsFile } = gathered;
  const { packageName } = catalogEntryOf(gathered);
  const labels = readLabels(parts, hasAnnotationsFile);
  const label = labels.inAnnotations ?? (labels.isHidden ? undefined : labels.inDockerfiles[0]);
  const limits = {
    minKube: readMinKube(csv, MIN_KUBE_PATH, label?.range?.from),
    neededApis: readNeededApis(csv, manifests),
    max: readMaxOpenShift(csv, metadataFile(gathered, 'properties')),
    installModes: readInstallModes(csv, steps, targetsOf(csv, packageName, olmObjects)),
    labels,
    label,
    labelOnCsv: labelOnCsv(csv),
  };
  const releases = answerReleases(limits);
  const obstacles = {
    installModes: limits.installModes,
    crdLimits: manifests.flatMap((manifest) => limitOf.get(manifest) ?? []),
    foreignObjects: foreignObjects(manifests),
  };
  return {
    ...limits,
    csv,
    manifests,
    ...obstacles,
    kindsTooNew: kindsTooNew(limits),
    isAlone: manifests.length + parts.length === 0,
    packageName,
    usesFileBasedCatalog: packagesWithCatalog.has(packageName ?? ''),
    hasDependenciesFile: listAt(metadataFile(gathered, 'dependencies')?.value, 'dependencies').length > 0,
    releases: withObstacles(releases, obstacles),
    labelFit: fitLabel({ ...limits, releases }),
    deadEnd: findDeadEnd({ ...limits, releases }),
  };
}
