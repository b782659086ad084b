import type { Located } from '../../core/convention.ts';
import { code } from '../../core/wording.ts';
import { compareMinKube } from '../../platform/olm/min-kube.ts';
import type { Bundle, Cluster } from '../analysis.ts';
import { describeCluster, releaseOf } from '../read/cluster.ts';
import type { BundleVerdict, ClusterAnswer } from '../verdict.ts';
import { releaseSpan } from '../wording.ts';
import { caveats, namesAt, underOlmV1, webhooksUnderOlmV1 } from './bundle-caveats.ts';
import { summarise, summariseCluster } from './bundle-headline.ts';

function answerCluster({ clusterChecks = [] }: Bundle, cluster: Cluster): ClusterAnswer {
  const checks = clusterChecks.map(({ requirement, answer, reason }) => ({ requirement, answer, reason }));
  return {
    answer: (['no', 'unknown'] as const).find((worst) => checks.some(({ answer }) => answer === worst)) ?? 'yes',
    described: describeCluster(cluster),
    release: releaseOf(cluster) ?? null,
    checks,
  };
}

function missingLabel({ minKube, labels, usesFileBasedCatalog }: Bundle): string[] {
  if (usesFileBasedCatalog || minKube.state !== 'valid' || labels.annotationsFile === undefined || labels.isHidden)
    return [];
  return [
    'It has `minKubeVersion` and no versions label. The community pipeline fails such a bundle, unless it uses a file-based catalog.',
  ];
}

/** The reasons at the edges of the range, and one line each for the label and for updates. */
function rangeEvidence(bundle: Bundle): string[] {
  const { releases, label, max } = bundle;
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
    ...new Set(edges.map(({ why }) => why.installs)),
    ...(label
      ? [`The label ${code(label.text)} ${label.range ? `admits ${admits}` : 'is invalid'}.`]
      : missingLabel(bundle)),
    ...(max.v0.state !== 'none' && blocked ? [blocked.why.update] : []),
  ];
}

export function bundleVerdict(bundle: Bundle, cluster: Cluster | undefined): Located<BundleVerdict> {
  const { csv, minKube, releases, max } = bundle;
  const installing = releases.filter((each) => each.installs);
  const general = summarise(bundle);
  const onCluster = cluster && answerCluster(bundle, cluster);
  const deciding = onCluster?.checks.filter(({ answer }) => answer === onCluster.answer).slice(0, 4) ?? [];
  const webhooks = webhooksUnderOlmV1(bundle, cluster && releaseOf(cluster));
  const gitVersion = minKube.state === 'placeholder' ? undefined : cluster?.gitVersion;
  return {
    type: 'bundle',
    at: csv.span,
    object: csv.ref,
    clause: `version-detection#${onCluster ? 'my-cluster' : 'three-questions'}`,
    ...(cluster && onCluster ? summariseCluster(bundle, cluster, onCluster.answer, general) : general),
    evidence: [
      ...deciding.map(({ reason }) => reason),
      ...(onCluster ? [general.headline] : []),
      ...rangeEvidence(bundle),
      ...webhooks,
    ],
    lowest: installing[0]?.release ?? null,
    highest: installing.at(-1)?.release ?? null,
    lowestDependsOnPatch: installing[0]?.dependsOnPatch ?? false,
    minKubeVersion: minKube.state === 'missing' ? null : minKube.text,
    label: bundle.label?.text ?? null,
    maxOpenShiftVersion: max.v0.state === 'set' ? max.v0.max : null,
    releases,
    requiredCRDs: namesAt(csv, 'customresourcedefinitions', 'required'),
    installModes: bundle.installModes.supported ?? null,
    caveats: caveats(bundle),
    olmV1: [...underOlmV1(bundle), ...webhooks],
    ...(gitVersion !== undefined && {
      cluster: { gitVersion, met: minKube.state !== 'invalid' && compareMinKube(minKube.text, gitVersion).met },
    }),
    ...(onCluster && { onCluster }),
  };
}
