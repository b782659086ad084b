// The three answers for each release, each with its reason.
import { code } from '../../core/wording.ts';
import { CRD } from '../../platform/olm/kinds.ts';
import { kubeMinor } from '../../platform/olm/min-kube.ts';
import { admits } from '../../platform/olm/versions-label.ts';
import { compareMinors, NEWEST_RELEASE, RELEASES, type Release } from '../../platform/releases/releases.ts';
import type { Bundle, MaxOpenShift, MinKube, NeededApi } from '../analysis.ts';
import type { ReleaseAnswer } from '../verdict.ts';
import { blocksUpdate } from './max-openshift.ts';
import { distinctApis } from './needed-apis.ts';

type Limits = Pick<Bundle, 'minKube' | 'neededApis' | 'max' | 'labels' | 'label' | 'labelOnCsv'>;

const MOST_REASONS = 2;

function minKubeObstacle(minKube: MinKube, release: Release): string | undefined {
  const field = `\`minKubeVersion\` ${code(minKube.text)}`;
  if (minKube.state === 'invalid') return `The installer cannot read ${field}.`;
  if (minKube.state === 'unreachable') return `No Kubernetes meets ${field}.`;
  if (minKube.state !== 'valid' || compareMinors(release.kubernetes, kubeMinor(minKube.version)) >= 0) return undefined;
  return minKube.first
    ? `${field} is first met by ${minKube.first.openshift}, which runs Kubernetes ${minKube.first.kubernetes}.`
    : `${field} is newer than Kubernetes ${NEWEST_RELEASE.kubernetes}, which the newest known release runs.`;
}

export function apiObstacle({ via, name, availability, releases, goneFrom }: NeededApi, release: Release): string {
  const subject = via === 'manifest' ? `It ships ${code(name)}` : `\`nativeAPIs\` lists ${code(name)}`;
  if (availability.type === 'nonexistent') return `${subject}, which no known release serves.`;
  if (availability.type === 'off-by-default') return `${subject}, which is off by default.`;
  if (goneFrom && compareMinors(release.openshift, goneFrom.openshift) >= 0) {
    return `${subject}, which is gone from ${goneFrom.openshift} on.`;
  }
  return `${subject}, which arrives with ${releases?.[0]?.openshift ?? 'a later release'}.`;
}

const kindName = ({ api }: NeededApi): string => (api.kind === CRD ? 'v1 CRD' : code(api.kind));

/** That release's OLM does not install the kind, whether or not the API server has it. */
export function olmObstacle(need: NeededApi, openshift: string): string | undefined {
  if (!need.olm || compareMinors(openshift, need.olm.from) >= 0) return undefined;
  return `It ships a ${kindName(need)}, which a bundle may hold from ${need.olm.from} on.`;
}

export function backportCondition(need: NeededApi, openshift: string): string | undefined {
  if (compareMinors(openshift, need.olm?.everyPatchFrom ?? openshift) >= 0) return undefined;
  return `It ships a ${kindName(need)}, which OLM installs only on the patch releases built after August 2025.`;
}

export function obstaclesOn(minKube: MinKube | undefined, gates: NeededApi[], release: Release): string[] {
  const obstacles = [(minKube && minKubeObstacle(minKube, release)) ?? []].flat();
  for (const gate of gates) {
    if (obstacles.length === MOST_REASONS) break;
    const obstacle =
      olmObstacle(gate, release.openshift) ??
      (gate.releases?.includes(release) === false && apiObstacle(gate, release));
    if (obstacle) obstacles.push(obstacle);
  }
  return obstacles;
}

function installAnswer(minKube: MinKube, gates: NeededApi[], release: Release): [boolean, boolean, string] {
  const obstacles = obstaclesOn(minKube, gates, release);
  if (obstacles.length > 0) return [false, false, obstacles.join(' ')];
  if (minKube.state === 'valid' && minKube.version.patch > 0 && kubeMinor(minKube.version) === release.kubernetes) {
    return [true, true, `Only on a patch release that reports Kubernetes ${code(minKube.text)} or later.`];
  }
  const backport = gates.map((gate) => backportCondition(gate, release.openshift)).find(Boolean);
  if (backport) return [true, true, backport];
  if (minKube.state === 'valid')
    return [true, false, `\`minKubeVersion\` ${code(minKube.text)} is met, and no built-in API is missing.`];
  const unread = minKube.state === 'missing' ? 'There is no `minKubeVersion`' : '`minKubeVersion` is a placeholder';
  return [true, false, `${unread}, and no built-in API is missing.`];
}

function labelReason({ label, labels, labelOnCsv }: Limits, release: string): string {
  if (!label) {
    if (labels.isHidden) return 'The label cannot be read from these files.';
    if (!labels.annotationsFile) return 'Cannot tell without `metadata/annotations.yaml`, where the label belongs.';
    return labelOnCsv
      ? 'The label is only on the ClusterServiceVersion, where catalog tooling does not look.'
      : 'There is no label, so it rules nothing out.';
  }
  const { range, text } = label;
  if (!range) return `${code(text)} is not a valid label.`;
  if (label.isReversed) return `${code(text)} ends before it starts.`;
  if (admits(range, release)) return `Within the label ${code(text)}.`;
  return compareMinors(release, range.from) < 0
    ? `The label ${code(text)} starts at ${range.from}.`
    : `The label ${code(text)} ends at ${range.to}.`;
}

function updateReason({ v0, v1, lost, hasPlaceholder }: MaxOpenShift, release: string): string {
  if (v0.state === 'invalid') return '`olm.maxOpenShiftVersion` is invalid, which blocks every minor update.';
  if (v0.state === 'none') {
    if (hasPlaceholder) return '`olm.maxOpenShiftVersion` is behind a placeholder, and is not counted.';
    const isLost = lost.some(({ namesLimit }) => namesLimit);
    return isLost ? 'OLM does not see the limit as it is written.' : 'There is no `olm.maxOpenShiftVersion`.';
  }
  const limit = `\`olm.maxOpenShiftVersion\` is ${v0.max}`;
  if (blocksUpdate(v0, release))
    return `${limit}, so the next minor update waits until the operator is updated or removed.`;
  return v1.state === 'invalid'
    ? `${limit} for OLM v0. OLM v1 cannot read it, and blocks the update.`
    : `${limit}, so the next minor is allowed.`;
}

export function answerReleases(limits: Limits): ReleaseAnswer[] {
  const { minKube, label, max } = limits;
  const gates = distinctApis(limits.neededApis);
  const isUnreadable = max.lost.some(({ why }) => why === 'broken-json' || why === 'not-a-string');
  return RELEASES.map((release) => {
    const { openshift } = release;
    const twin = RELEASES.find((other) => other.countsAs === openshift || other.openshift === release.countsAs);
    const [installs, dependsOnPatch, installReason] = installAnswer(minKube, gates, release);
    return {
      release: openshift,
      ...(twin && { twin: twin.openshift }),
      installs,
      ...(!installs && { stoppedBy: 'limits' as const }),
      dependsOnPatch,
      labelAdmits: label ? admits(label.range, openshift) : null,
      blocksUpgrade: blocksUpdate(max.v0, openshift),
      blocksUpgradeOlmV1: isUnreadable ? null : blocksUpdate(max.v1, openshift),
      why: { installs: installReason, label: labelReason(limits, openshift), update: updateReason(max, openshift) },
    };
  });
}
