import type { Rule } from '../../../core/convention.ts';
import { code } from '../../../core/wording.ts';
import type { Manifest } from '../../../core/workspace.ts';
import { isYamlFile } from '../../../input/file-kinds.ts';
import { inclusionOf } from '../../../platform/payload/inclusion.ts';
import type { Analysis, OperatorManifest } from '../../analysis.ts';
import { hasReleasePrefix, parseFileName } from '../../model/file-names.ts';
import { atName } from '../problems.ts';

const DEFAULT_PREFIX = '0000_50_';

/** False also where the order depends on the name of the image, which the manifests do not give. */
function isAppliedBefore(operator: Manifest, deployment: Manifest): boolean {
  if (operator.source === deployment.source) return operator.span.start < deployment.span.start;
  const [first, second] = [operator.source.fileName, deployment.source.fileName];
  if (hasReleasePrefix(first) === hasReleasePrefix(second)) return first < second;
  if (first.startsWith(DEFAULT_PREFIX) || second.startsWith(DEFAULT_PREFIX)) return false;
  return hasReleasePrefix(first) ? first < DEFAULT_PREFIX : DEFAULT_PREFIX < second;
}

/** Components of one run level are applied side by side, so neither holds the other up. */
function runInParallel(operator: Manifest, deployment: Manifest): boolean {
  const [first, second] = [operator, deployment].map(({ source }) => parseFileName(source.fileName));
  return !!first && !!second && first.runLevel === second.runLevel && first.component !== second.component;
}

function shareProfile(operator: Manifest, deployment: Manifest): boolean {
  const [first, second] = [new Set(inclusionOf(operator).profiles), inclusionOf(deployment).profiles];
  return first.size === 0 || second.length === 0 || second.some((profile) => first.has(profile));
}

/** Failing a match by name, the only Deployment in the folder is very likely the operator. */
function deploymentsOf({ ownDeployments, folder }: OperatorManifest): Manifest[] {
  const [only = []] = folder.deployments.values();
  return ownDeployments.length === 0 && folder.deployments.size === 1 ? only : ownDeployments;
}

export default {
  id: 'naming/sorts-before-deployment',
  severity: 'error',
  summary: 'A ClusterOperator that is applied before its Deployment.',
  clause: 'after-its-deployment',
  *find({ manifests }) {
    for (const operator of manifests) {
      const { manifest, name } = operator;
      const late = deploymentsOf(operator).find(
        (each) => isAppliedBefore(manifest, each) && !runInParallel(manifest, each) && shareProfile(manifest, each),
      );
      if (!late) continue;
      const isSameFile = late.source === manifest.source;
      // The order of a paste need not be the order of the release's files.
      const isPaste = ![manifest, late].every(({ source }) => isYamlFile(source.name));
      yield {
        ...atName(manifest),
        ...((isPaste || operator.ownDeployments.length === 0) && { severity: isPaste ? 'note' : 'warning' }),
        message: `${code(name)} comes before the Deployment ${code(late.ref.name)}${isSameFile ? '' : ` in ${code(late.source.fileName)}`}. Applied in that order, an update waits for the operator’s new version before rolling it out, and never ends.`,
        remedy: isSameFile
          ? 'In the release, put the ClusterOperator after the Deployment.'
          : `Rename ${code(manifest.source.fileName)} so that it sorts after the Deployment’s file, byte by byte.`,
      };
    }
  },
} satisfies Rule<Analysis>;
