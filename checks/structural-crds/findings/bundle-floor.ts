import { fixFrom, setField } from '../../input/edits.ts';
import { MIN_KUBE_PATH } from '../../platform/inventory/index.ts';
import type { ServerProfile } from '../../platform/releases/server-profile.ts';
import type { Fault, InputCrd } from '../analysis.ts';
import type { ServerAnswer } from '../model/releases.ts';

/** The answers of the releases that the CRD's bundle claims to run on. The bundle's own rules know about `v1`. */
export function admittedAnswers({ bundle, releases }: InputCrd): ServerAnswer[] {
  const admitted = new Set(bundle?.releases.map(({ kubernetes }) => kubernetes));
  return releases.answers.filter(({ server }) => server.servesV1 && admitted.has(server.kubernetes));
}

/** The bundle says which releases it is for. Otherwise it admits them all, but its author may never have meant that. */
export function hasFloor({ bundle }: InputCrd): boolean {
  return (bundle?.minKubeVersion ?? bundle?.label) !== undefined;
}

export function raisedFloor({ bundle }: InputCrd, { kubernetes, openshift }: ServerProfile): Fault['otherWay'] {
  if (!bundle) return undefined;
  const floor = `${kubernetes}.0`;
  const label = bundle.label ? `, and start its versions label at \`v${openshift}\`` : '';
  return {
    remedy: `Set the bundle's \`minKubeVersion\` to \`${floor}\`${label}.`,
    fixes: fixFrom(`Set \`minKubeVersion: ${floor}\``, false, setField(bundle.csv, MIN_KUBE_PATH, floor)),
  };
}
