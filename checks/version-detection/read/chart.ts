// Helm's counterpart of `minKubeVersion`: a chart's `kubeVersion`.
import { type JsonObject, stringAt } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import type { Document, Passage } from '../../core/workspace.ts';
import { setField } from '../../input/edits.ts';
import { isChartFile } from '../../input/file-kinds.ts';
import { excludesSuffixes, isWithin, withSuffixes } from '../../platform/inventory/release-constraint.ts';
import type { Match } from '../../platform/messages/sentences.ts';
import { splitSemver } from '../../platform/olm/min-kube.ts';
import type { Chart, Meaning } from '../analysis.ts';
import { siteOf } from '../sites.ts';

const PATH = ['kubeVersion'];

function isChart({ source, value }: Document<JsonObject>): boolean {
  if (isChartFile(source.name) || stringAt(value, ...PATH) !== undefined) return true;
  return /^v[12]$/.test(stringAt(value, 'apiVersion') ?? '') && 'name' in value && 'version' in value;
}

export function readCharts({ documents }: Passage): Chart[] {
  return documents.filter(isChart).map((document) => {
    const text = stringAt(document.value, ...PATH) ?? '';
    if (!excludesSuffixes(text)) return { at: document.span };
    const lenient = withSuffixes(text);
    const edits = setField(document, PATH, lenient);
    return { at: document.span, strict: { site: siteOf(document, PATH), text, lenient, edits } };
  });
}

export function explainKubeVersion({ groups: [constraint = '', written = ''] }: Match): Meaning {
  const server = written.replace(/\.$/, '');
  const { parts, pre } = splitSemver(server.replace(/^v/, ''));
  const release = parts.join('.');
  if (pre !== undefined && isWithin(parts.map(Number), constraint)) {
    return {
      rule: 'chart-kube-version',
      message: `Kubernetes ${release} meets ${code(constraint)}, so the cluster's version is fine. Helm refuses it because it reads the suffix ${code(`-${pre}`)} as a pre-release.`,
      remedy: `In \`Chart.yaml\`, write ${code(`kubeVersion: "${withSuffixes(constraint)}"`)}. The \`-0\` lets versions with a suffix in.`,
    };
  }
  return {
    rule: 'chart-kube-version',
    message: `The chart asks for Kubernetes ${code(constraint)}, and ${code(server)} is outside that range.`,
    remedy:
      'Use a version of the chart that supports this cluster. `helm template` asks no cluster: tell it the version with `--kube-version`.',
  };
}
