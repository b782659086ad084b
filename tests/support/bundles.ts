import { dump } from 'js-yaml';

export function csv(spec = {}, annotations = undefined, name = 'manifests/csv.yaml') {
  const metadata = { name: 'widget.v1.0.0', annotations };
  return {
    name,
    text: dump({ apiVersion: 'operators.coreos.com/v1alpha1', kind: 'ClusterServiceVersion', metadata, spec }),
  };
}

export function bundleOf(report) {
  return report.verdicts.find(({ type }) => type === 'bundle');
}

export function findingsOf(report) {
  return report.findings.filter(({ rule }) => rule.startsWith('version-detection/'));
}

/** The version-detection rules that fired, without their prefix. */
export function rulesOf(report) {
  return findingsOf(report).map(({ rule }) => rule.split('/')[1]);
}
