import { compareMinors, NEWEST_RELEASE } from '../../platform/releases/releases.ts';
import type { Bundle, NeededApi } from '../analysis.ts';
import type { BundleVerdict, ClusterAnswer, ReleaseAnswer } from '../verdict.ts';
import { bundleName, releaseSpan } from '../wording.ts';

type Summary = Pick<BundleVerdict, 'headline' | 'tone'>;

function summariseNone(bundle: Bundle): Summary {
  const { minKube, neededApis } = bundle;
  const name = bundleName(bundle);
  if (minKube.state === 'invalid' || minKube.state === 'unreachable') {
    const fault = minKube.state === 'invalid' ? 'OLM cannot read' : 'no Kubernetes meets';
    return { tone: 'bad', headline: `${name} installs on no release: ${fault} its \`minKubeVersion\`.` };
  }
  if (neededApis.some(({ standing }) => standing.type === 'off-by-default')) {
    return {
      tone: 'caution',
      headline: `${name} installs on no release with default settings: it needs an API that is off by default.`,
    };
  }
  const waitsForNewer = ({ standing, goneFrom }: NeededApi): boolean =>
    standing.type === 'nonexistent' ? standing.couldBeNewer : !goneFrom;
  return neededApis.every(waitsForNewer)
    ? {
        tone: 'unknown',
        headline: `${name} installs on no release up to ${NEWEST_RELEASE.openshift}. Cannot tell for later ones.`,
      }
    : { tone: 'bad', headline: `${name} installs on no release of OpenShift.` };
}

function hasFaultyLimits({ label, labelFit, max }: Bundle): boolean {
  const isLabelInvalid = label !== undefined && (!label.range || label.isReversed);
  const faults = labelFit.uninstallable.length + labelFit.beyondMax.length + max.lost.length;
  return isLabelInvalid || faults > 0 || max.v1.state === 'invalid';
}

export function summarise(bundle: Bundle, installing: ReleaseAnswer[]): Summary {
  const [first] = installing;
  const last = installing.at(-1);
  if (!first || !last) return summariseNone(bundle);
  const isOpen = last.release === NEWEST_RELEASE.openshift;
  const range = isOpen ? `${first.release} and later` : `${releaseSpan(installing.map(({ release }) => release))} only`;
  const patch = first.dependsOnPatch ? `, but on ${first.release} it depends on the z-stream` : '';
  const headline = `${bundleName(bundle)} installs on OpenShift ${range}${patch}.`;
  const { minKube, max } = bundle;
  if (minKube.state === 'placeholder')
    return { tone: 'unknown', headline: `${headline} Its \`minKubeVersion\` is a placeholder, and may narrow that.` };
  if (max.v0.state === 'invalid')
    return { tone: 'bad', headline: `${headline} Once installed, it blocks every minor update.` };
  const holds = max.v0.state === 'set' ? ` It keeps a cluster from updating past ${max.v0.max}.` : '';
  const start = minKube.state === 'missing' ? minKube.suggested?.release : undefined;
  const isUnenforced = start !== undefined && compareMinors(first.release, start) < 0;
  const unenforced = isUnenforced ? ` Its label starts at ${start}, but nothing makes OLM enforce that.` : '';
  const isPlain = isOpen && !first.dependsOnPatch && !isUnenforced && !hasFaultyLimits(bundle);
  return { tone: isPlain ? 'good' : 'caution', headline: headline + unenforced + holds };
}

export function summariseCluster(bundle: Bundle, { answer }: ClusterAnswer, general: Summary): Summary {
  const name = bundleName(bundle);
  if (answer === 'no') return { tone: 'bad', headline: `${name} will not install on this cluster.` };
  if (answer === 'unknown')
    return {
      tone: 'unknown',
      headline: `Cannot tell from this output whether ${bundleName(bundle, 'this bundle')} will install on this cluster.`,
    };
  return {
    tone: general.tone === 'good' ? 'good' : 'caution',
    headline: `This cluster meets the requirements of ${bundleName(bundle, 'this bundle')}.`,
  };
}
