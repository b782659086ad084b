// The headline is read off the strip of releases, so the two cannot disagree.
import { code, list } from '../../core/wording.ts';
import { compareMinors, NEWEST_RELEASE } from '../../platform/releases/releases.ts';
import type { Bundle, Cluster } from '../analysis.ts';
import { isMisspelt } from '../model/needed-apis.ts';
import { MODES } from '../read/install-modes.ts';
import type { Answer, BundleVerdict, ReleaseAnswer } from '../verdict.ts';
import { bundleName, installRange, releaseSpan } from '../wording.ts';
import { requiredApis } from './bundle-caveats.ts';

type Summary = Pick<BundleVerdict, 'headline' | 'tone'>;

const GROUP_UNKNOWN =
  'Cannot tell whether its OperatorGroup asks for a mode that it supports: paste `oc get operatorgroup -n NAMESPACE -o yaml`.';

function summariseNone(bundle: Bundle): Summary {
  const { minKube, neededApis, releases, deadEnd } = bundle;
  const none = `${bundleName(bundle)} installs on no release`;
  const stopped = releases.findLast(({ stoppedBy }) => stoppedBy !== 'limits');
  if (stopped?.stoppedBy === 'crd')
    return { tone: 'bad', headline: `${none}: the API server refuses one of its CRDs.` };
  if (stopped) return { tone: 'bad', headline: `${none}. ${stopped.why.installs}` };
  if (minKube.state === 'invalid' || minKube.state === 'unreachable') {
    const fault = minKube.state === 'invalid' ? 'the installer cannot read' : 'no Kubernetes meets';
    return { tone: 'bad', headline: `${none}: ${fault} its \`minKubeVersion\`.` };
  }
  if (deadEnd?.isCertain || neededApis.some(isMisspelt)) return { tone: 'bad', headline: `${none} of OpenShift.` };
  if (neededApis.some(({ availability }) => availability.type === 'off-by-default')) {
    return { tone: 'caution', headline: `${none} with default settings: it needs an API that is off by default.` };
  }
  return { tone: 'unknown', headline: `${none} up to ${NEWEST_RELEASE.openshift}. Cannot tell for later ones.` };
}

function hasFaultyLimits({ label, labelFit, max }: Bundle): boolean {
  const isLabelInvalid = label !== undefined && (!label.range || label.isReversed);
  const faults = labelFit.uninstallable.length + labelFit.beyondMax.length + max.lost.length;
  return isLabelInvalid || faults > 0 || max.v1.state === 'invalid' || max.entries.some((each) => each.shortenedFrom);
}

/** What stops the install on some clusters of any release. */
function conditions(bundle: Bundle): (string | false | undefined)[] {
  const { installModes, foreignObjects } = bundle;
  const [foreign] = foreignObjects;
  const dropped = installModes.dropped.find(({ isCertain }) => isCertain);
  const required = requiredApis(bundle);
  return [
    foreign && `The ${code(foreign.manifest.ref.kind)} beside it must stay out of the bundle.`,
    dropped && `The upgrade fails where it is installed in the mode ${list(dropped.modes.map(code), 'or')}.`,
    installModes.supported?.includes('AllNamespaces') === false &&
      'It needs an OperatorGroup of its own: the default one asks for `AllNamespaces`.',
    required.length > 0 && `Another operator must provide ${list(required.map(code), 'and', 2)}.`,
  ];
}

/** Where the bundle claims more releases than it installs on, or enforces fewer than it claims. */
function mismatch({ minKube, releases, kindsTooNew }: Bundle, first: ReleaseAnswer): string | undefined {
  const isClaimed = ({ labelAdmits }: ReleaseAnswer): boolean => labelAdmits ?? minKube.state === 'valid';
  const refusing = releases.filter((each) => each.refusesCrd && isClaimed(each)).map(({ release }) => release);
  if (refusing.length > 0) return `It also claims ${releaseSpan(refusing)}, where one of its CRDs is refused.`;
  const [tooNew] = kindsTooNew;
  if (tooNew)
    return `It also claims ${releaseSpan(tooNew.releases)}, where OLM refuses its ${code(tooNew.need.api.kind)}.`;
  const start = minKube.state === 'missing' ? minKube.suggested?.release : undefined;
  return start !== undefined && compareMinors(first.release, start) < 0
    ? `Its label starts at ${start}, but nothing enforces that on a cluster.`
    : undefined;
}

/** The releases that install it, as far as its label goes. */
function describeRange({ releases, label }: Bundle): string {
  const end = releases.findIndex(({ release }) => release === label?.range?.to);
  const isCut = end >= 0 && releases[end]?.installs && releases[end + 1]?.installs;
  return isCut ? `${installRange(releases.slice(0, end + 1), true)}, where its label ends` : installRange(releases);
}

export function summarise(bundle: Bundle): Summary {
  const { minKube, max, isAlone, releases, installModes } = bundle;
  const first = releases.find(({ installs }) => installs);
  if (!first) return summariseNone(bundle);
  const basis = isAlone ? 'the limits in its ClusterServiceVersion' : 'its version limits and the APIs that it uses';
  const modes = installModes.supported ?? MODES;
  const inModes = modes.length < MODES.length ? ` in the mode ${list(modes.map(code), 'or')}` : '';
  const onPatch = releases.filter(({ dependsOnPatch }) => dependsOnPatch).map(({ release }) => release);
  const invalidMax = max.v0.state === 'invalid';
  const catches = [
    onPatch.length > 0 && `On ${releaseSpan(onPatch)} it depends on the patch release.`,
    minKube.state === 'placeholder' && 'Its `minKubeVersion` is a placeholder, and may narrow that.',
    invalidMax && 'Once installed, it blocks every minor update.',
    ...conditions(bundle),
    mismatch(bundle, first),
  ].filter(Boolean);
  const headline = [
    `${bundleName(bundle)} installs${inModes} on OpenShift ${describeRange(bundle)}, going by ${basis}.`,
    ...catches,
    ...(installModes.isGroupUnknown ? [GROUP_UNKNOWN] : []),
    ...(max.v0.state === 'set' ? [`It keeps a cluster from updating past ${max.v0.max}.`] : []),
  ].join(' ');
  if (invalidMax) return { tone: 'bad', headline };
  if (minKube.state === 'placeholder') return { tone: 'unknown', headline };
  const isOpen = releases.at(-1)?.installs;
  if (!isOpen || catches.length > 0 || hasFaultyLimits(bundle)) return { tone: 'caution', headline };
  return { tone: installModes.isGroupUnknown ? 'unknown' : 'good', headline };
}

export function summariseCluster(bundle: Bundle, cluster: Cluster, answer: Answer, general: Summary): Summary {
  const name = bundleName(bundle, 'this bundle');
  const where = cluster.chosen?.name ?? 'this cluster';
  if (answer === 'no') return { tone: 'bad', headline: `${bundleName(bundle)} will not install on ${where}.` };
  if (general.tone === 'bad') return general;
  const { excludedRelease } = bundle;
  const excluded = excludedRelease ? ` Its label keeps it out of the catalog of ${excludedRelease}.` : '';
  if (answer === 'unknown') {
    const from = cluster.chosen ? 'the release alone' : 'this output';
    return {
      tone: 'unknown',
      headline: `Cannot tell from ${from} whether ${name} will install on ${where}.${excluded}`,
    };
  }
  const doubt = bundle.installModes.isGroupUnknown ? ` ${GROUP_UNKNOWN}` : '';
  return {
    tone: excludedRelease ? 'caution' : general.tone,
    headline: `${cluster.chosen?.name ?? 'This cluster'} has the Kubernetes version and the APIs that ${name} requires.${excluded}${doubt}`,
  };
}
