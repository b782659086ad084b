import { code, count, list } from '../../core/wording.ts';
import { releaseName } from '../../platform/releases/server-profile.ts';
import type { InputCrd, Pasted } from '../analysis.ts';
import { admittedAnswers, hasFloor, whatAdmits } from '../findings/supported.ts';
import { nameOf } from '../model/crd/cause.ts';
import { emptiedSections, looksDeliberate } from '../model/crd/emptied.ts';
import { droppedBy } from '../model/decoding/dropped-keys.ts';
import type { Publication } from '../model/explain/publication.ts';
import { droppedNames } from './releases.ts';

/** `rest` follows "… accepts the CRD". */
type Catch = [tone: 'bad' | 'caution', clause: string, rest: string];

/** A pasted message refuses this very text, and the age of that cluster is not the reason. */
export function isRefusedAtAnyAge(
  { manifest, definition, releases }: InputCrd,
  { refused, confirmed }: Pasted,
): boolean {
  const isForAge =
    definition.api === 'v1beta1' || releases.answers.some(({ causes }) => causes.some((cause) => confirmed.has(cause)));
  return refused.get(manifest) === 'this text' && !isForAge;
}

/** What stands between a CRD that can be created and one that works. The first is the worst. */
export function* catchesOf(crd: InputCrd, { served }: Publication, { refused }: Pasted): Generator<Catch> {
  const { manifest, server, inherited, appliedBytes, definition, droppedKeys, releases } = crd;
  if (inherited?.refuses && inherited.certain) {
    yield ['bad', 'updates', ' as a new CRD, but refuses it as a patch to the one on the cluster'];
  }
  if (refused.get(manifest) === 'this text') {
    yield ['bad', 'older-releases', ', but the cluster in the pasted message refused it'];
  }
  const refusing = admittedAnswers(crd).find(({ causes }) => causes.length > 0);
  if (refusing && crd.supported) {
    const rest = `, but ${whatAdmits(crd.supported)} admits ${releaseName(refusing.server)}, which refuses it`;
    yield [hasFloor(crd) ? 'bad' : 'caution', 'older-releases', rest];
  }
  const empty = served.filter(({ hindrances }) => hindrances.length > 0);
  if (empty.length > 0) {
    const which = empty.length < served.length ? ` for ${list(empty.map(({ version }) => code(version.name)))}` : '';
    yield ['caution', 'explain', `, but \`oc explain\` prints \`<empty>\`${which}`];
  }
  if (refused.has(manifest)) {
    yield [
      'caution',
      'structural',
      ' as it is written here, but the pasted message shows a fault in another text of it',
    ];
  }
  if (crd.nameConflict) {
    const { name, other } = crd.nameConflict;
    yield [
      'caution',
      'definition',
      `, but serves only one of it and ${code(other)}, which both have the name ${code(name)}`,
    ];
  }
  if (served.length === 0) yield ['caution', 'definition', ', but it serves no version'];
  if (appliedBytes) yield ['caution', 'size', ', but it is too large for client-side `oc apply`'];
  if (definition.api === 'v1beta1') {
    yield [
      'caution',
      'v1beta1',
      ' and `oc explain` lists its fields, but OpenShift 4.9 and later do not serve v1beta1',
    ];
  }
  const emptied = !crd.generated && emptiedSections(definition).find((node) => !looksDeliberate(node));
  if (emptied)
    yield ['caution', 'pruning', `, but drops every field of ${emptied.parent ? nameOf(emptied) : 'its resources'}`];
  const dropped = droppedBy(server, crd.newerKeys);
  if (dropped.length > 0) yield ['caution', 'older-releases', `, but drops ${droppedNames({ dropped })}`];
  if (droppedKeys.length > 0) {
    yield ['caution', 'decoding', `, but drops ${count(droppedKeys.length, 'key')} that it does not know`];
  }
  if (!releases.oldest && !crd.target) yield ['caution', 'older-releases', ', but a newer release refuses it'];
}
