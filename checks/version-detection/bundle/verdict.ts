import type { Located } from '../../core/convention.ts';
import { listAt, stringAt } from '../../core/json.ts';
import { code, list } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import { findRelease, minorOf, NEWEST_RELEASE } from '../../platform/releases/releases.ts';
import type { Bundle, Cluster, NeededApi } from '../analysis.ts';
import { describeCluster } from '../cluster/read.ts';
import { compareMinKube } from '../olm/min-kube.ts';
import type { BundleVerdict, ClusterAnswer, ReleaseAnswer } from '../verdict.ts';
import { bundleName, releaseSpan } from '../wording.ts';
import { distinctApis } from './needed-apis.ts';

type Summary = Pick<BundleVerdict, 'headline' | 'tone'>;

function namesAt(csv: Manifest, section: string, role: 'owned' | 'required'): string[] {
  return listAt(csv.value, 'spec', section, role).map(
    (entry) => stringAt(entry, 'name') ?? stringAt(entry, 'kind') ?? '',
  );
}

function caveats({ csv, minKube, neededApis, isAlone }: Bundle): string[] {
  const unlisted = distinctApis(neededApis).filter(({ releases }) => !releases);
  const required = [
    ...namesAt(csv, 'customresourcedefinitions', 'required'),
    ...namesAt(csv, 'apiservicedefinitions', 'required'),
  ];
  return [
    minKube.state === 'placeholder' &&
      `\`minKubeVersion\` is the placeholder ${code(minKube.text)}, and is not counted.`,
    isAlone && 'Only the CSV was read. A CRD or other manifest in its bundle can narrow the range.',
    unlisted.length > 0 &&
      `It also needs ${list(
        unlisted.map(({ name }) => code(name)),
        'and',
        4,
      )}. No version proves that a cluster serves ${unlisted.length > 1 ? 'these' : 'this'}: \`oc api-resources\` does.`,
    required.length > 0 && `It needs a provider for ${list(required.map(code), 'and', 4)}, on any release.`,
  ].filter((line) => line !== false);
}

function underOlmV1({ csv, minKube, neededApis, max, hasDependenciesFile }: Bundle): string[] {
  const ignored = [
    minKube.state !== 'missing' && '`minKubeVersion`',
    neededApis.some(({ via }) => via === 'nativeAPIs') && '`nativeAPIs`',
  ].filter((field) => field !== false);
  const requires = ['customresourcedefinitions', 'apiservicedefinitions'].some(
    (section) => namesAt(csv, section, 'required').length > 0,
  );
  return [
    ignored.length > 0 && `OLM v1 ignores ${list(ignored)}.`,
    (requires || hasDependenciesFile) && 'OLM v1 refuses this bundle, because it has dependencies.',
    namesAt(csv, 'apiservicedefinitions', 'owned').length > 0 &&
      'OLM v1 refuses this bundle, because it owns an APIService.',
    max.v0.state === 'set' &&
      max.v1.state === 'invalid' &&
      'OLM v1 cannot read its `olm.maxOpenShiftVersion`, and blocks every minor update.',
  ].filter((line) => line !== false);
}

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

function summarise(bundle: Bundle, installing: ReleaseAnswer[]): Summary {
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
  const isMislabelled =
    bundle.labelFit.uninstallable.length + bundle.labelFit.beyondMax.length > 0 ||
    (bundle.label && !bundle.label.range);
  const hasCatch =
    !isOpen || first.dependsOnPatch || isMislabelled || max.v1.state === 'invalid' || max.lost.length > 0;
  return { tone: hasCatch ? 'caution' : 'good', headline: headline + holds };
}

function answerCluster({ clusterChecks = [] }: Bundle, cluster: Cluster): ClusterAnswer {
  const checks = clusterChecks.map(({ requirement, answer, reason }) => ({ requirement, answer, reason }));
  return {
    answer: (['no', 'unknown'] as const).find((worst) => checks.some(({ answer }) => answer === worst)) ?? 'yes',
    described: describeCluster(cluster),
    release: findRelease(minorOf(cluster.openshift ?? ''))?.openshift ?? null,
    checks,
  };
}

function summariseCluster(bundle: Bundle, { answer }: ClusterAnswer, general: Summary): Summary {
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

/** The reasons at the edges of the range, and one line each for the label and for updates. */
function rangeEvidence({ releases, label, max }: Bundle): string[] {
  const refusals = releases.filter(
    (each, index) => !each.installs && (releases[index + 1]?.installs || releases[index - 1]?.installs),
  );
  const edges = refusals.length > 0 ? refusals : releases.slice(-1);
  const admitted = releases.filter((each) => each.labelAdmits).map((each) => each.release);
  const blocked = releases.find((each) => each.blocksUpgrade);
  const admits =
    label?.range?.to === undefined && admitted[0]
      ? `${admitted[0]} and later`
      : releaseSpan(admitted) || 'no known release';
  return [
    ...edges.map(({ why }) => why.installs),
    ...(label ? [`The label ${code(label.text)} ${label.range ? `admits ${admits}` : 'is invalid'}.`] : []),
    ...(max.v0.state !== 'none' && blocked ? [blocked.why.update] : []),
  ];
}

export function bundleVerdict(bundle: Bundle, cluster: Cluster | undefined): Located<BundleVerdict> {
  const { csv, minKube, releases, max } = bundle;
  const installing = releases.filter((each) => each.installs);
  const general = summarise(bundle, installing);
  const onCluster = cluster && answerCluster(bundle, cluster);
  const deciding = onCluster?.checks.filter(({ answer }) => answer === onCluster.answer).slice(0, 4) ?? [];
  const gitVersion = minKube.state === 'placeholder' ? undefined : cluster?.gitVersion;
  return {
    type: 'bundle',
    at: csv.span,
    object: csv.ref,
    clause: `version-detection#${onCluster ? 'my-cluster' : 'three-questions'}`,
    ...(onCluster ? summariseCluster(bundle, onCluster, general) : general),
    evidence: [
      ...deciding.map(({ reason }) => reason),
      ...(onCluster ? [general.headline] : []),
      ...rangeEvidence(bundle),
    ],
    lowest: installing[0]?.release ?? null,
    highest: installing.at(-1)?.release ?? null,
    lowestDependsOnPatch: installing[0]?.dependsOnPatch ?? false,
    minKubeVersion: minKube.state === 'missing' ? null : minKube.text,
    label: bundle.label?.text ?? null,
    maxOpenShiftVersion: max.v0.state === 'set' ? max.v0.max : null,
    releases,
    requiredCRDs: namesAt(csv, 'customresourcedefinitions', 'required'),
    caveats: caveats(bundle),
    olmV1: underOlmV1(bundle),
    ...(gitVersion !== undefined && {
      cluster: { gitVersion, met: minKube.state !== 'invalid' && compareMinKube(minKube.text, gitVersion).met },
    }),
    ...(onCluster && { onCluster }),
  };
}
