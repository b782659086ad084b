// The releases that a CRD's bundle or repository says it runs on.
import { textOf } from '../../core/source.ts';
import { code } from '../../core/wording.ts';
import { fixFrom, replaceSpan, setField } from '../../input/edits.ts';
import { MIN_KUBE_PATH } from '../../platform/inventory/index.ts';
import type { ServerProfile } from '../../platform/releases/server-profile.ts';
import type { Fault, InputCrd, Supported } from '../analysis.ts';
import type { ServerAnswer } from '../model/releases.ts';

/** The answers of those releases. The bundle's own rules know about `v1`. */
export function admittedAnswers({ supported, releases }: InputCrd): ServerAnswer[] {
  const admitted = new Set(supported?.releases.map(({ kubernetes }) => kubernetes));
  return releases.answers.filter(({ server }) => server.servesV1 && admitted.has(server.kubernetes));
}

/** The CRD's own bundle names its oldest release, and so will be installed there. */
export function hasFloor({ supported }: InputCrd): boolean {
  return supported?.by === 'own-bundle' && supported.fields.length > 0;
}

/** The subject of "… admits OpenShift 4.12". */
export function whatAdmits({ by, fields: [field] }: Supported): string {
  if (by === 'own-bundle' || !field) return 'its bundle';
  const name = field.name === 'label' ? `the versions label ${code(field.text)}` : code(`${field.name}: ${field.text}`);
  return `${name} in ${code(field.at.source.name)}`;
}

export function raisedFloor({ supported }: InputCrd, { kubernetes, openshift }: ServerProfile): Fault['otherWay'] {
  if (!supported) return undefined;
  const { fields, csvs } = supported;
  const floor = `${kubernetes}.0`;
  const ofChart = fields.find(({ name }) => name === 'kubeVersion');
  if (ofChart) {
    // Without `-0`, Helm refuses the suffixes that distributions add to their version.
    const range = `">=${floor}-0"`;
    const isPlain = /^["']?>=\s*v?[\d.]+(?:-0)?["']?$/.test(textOf(ofChart.at));
    const fixes = isPlain ? fixFrom(`Set \`kubeVersion: ${range}\``, false, replaceSpan(ofChart.at, range)) : [];
    return { remedy: `Start the chart's \`kubeVersion\` at \`${floor}-0\`.`, fixes };
  }
  const label =
    openshift && fields.some(({ name }) => name === 'label')
      ? `, and start its versions label at \`v${openshift}\``
      : '';
  const edits = csvs.map((csv) => setField(csv, MIN_KUBE_PATH, floor));
  return {
    remedy: `Set the bundle's \`minKubeVersion\` to \`${floor}\`${label}.`,
    fixes: edits.length > 0 ? fixFrom(`Set \`minKubeVersion: ${floor}\``, false, ...edits) : [],
  };
}
