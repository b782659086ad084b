import { stringAt } from '../../../core/json.ts';
import { subdomainFaults } from '../../../platform/names.ts';
import { type Cause, invalid, place, required } from '../crd/cause.ts';
import type { Definition } from '../crd/definition.ts';
import { Spot } from '../values/failure.ts';
import { parseUrl } from '../values/formats/url.ts';
import { asWholeName, metadataFailures } from '../values/metadata.ts';

const APPROVAL = 'api-approved.kubernetes.io';

function* checkName({ metadata, names, group }: Definition): Generator<Cause> {
  const [written = '', generateName = ''] = [stringAt(metadata, 'name'), stringAt(metadata, 'generateName')];
  const joined = `${names.plural}.${group}`;
  const expected = names.plural && group ? joined : undefined;
  if (generateName) {
    const cause = invalid(place('metadata', 'generateName'), { code: 'name-generated', value: generateName, expected });
    yield* subdomainFaults(asWholeName(generateName)).map(() => cause);
    if (generateName !== joined) yield cause;
  }
  // The server makes up five characters, and any five get the same answer.
  const name = written || (generateName && `${generateName.slice(0, 58)}xxxxx`);
  const [at, mismatch] = [place('metadata', 'name'), { code: 'name-mismatch', value: written, expected } as const];
  if (name === '') return yield required(at, mismatch);
  if (name !== joined) yield invalid(at, { ...mismatch, secondary: !expected });
  // A fault that comes from the plural or the group is reported there.
  const secondary = name !== expected || name.length <= 253;
  for (const fault of subdomainFaults(name)) yield invalid(at, { code: 'name-syntax', value: name, fault, secondary });
}

/** The checks that every kind of object gets. The label convention reports those of labels and annotations. */
function checkCommon(definition: Definition): Cause[] {
  // The server overwrites these two.
  const metadata = { ...definition.metadata, namespace: '', generation: 1 };
  return metadataFailures(metadata, Spot.root().child('metadata'), () => []).map((failure) => {
    const secondary = failure.path[1] === 'labels' || failure.path[1] === 'annotations';
    return { ...failure, code: 'metadata-invalid', secondary };
  });
}

function* checkApproval({ group, metadata, api }: Definition): Generator<Cause> {
  if (api === 'v1beta1' || !/(?:^|\.)(?:k8s|kubernetes)\.io$/.test(group)) return;
  const field = `metadata.annotations[${APPROVAL}]`;
  const value = stringAt(metadata, 'annotations', APPROVAL) ?? '';
  const url = parseUrl(value);
  if (value === '') yield required({ field, path: ['spec', 'group'] }, { code: 'approval-missing', value: group });
  else if (!value.startsWith('unapproved') && !(url?.scheme && url.host)) {
    yield invalid({ field, path: ['metadata', 'annotations', APPROVAL] }, { code: 'approval-invalid', value });
  }
}

export function* checkMetadata(definition: Definition): Generator<Cause> {
  yield* checkName(definition);
  yield* checkCommon(definition);
  yield* checkApproval(definition);
}
