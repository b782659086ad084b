import { code } from '../../core/wording.ts';
import {
  ANNOTATIONS_LIMIT_BYTES,
  byteLength,
  labelValueFaults,
  qualifiedNameFaults,
  subdomainFaults,
} from '../../platform/names.ts';
import type { Cause } from '../cause.ts';
import type { Definition, Metadata } from '../definition.ts';
import { parseGoUrl } from './go-url.ts';
import { causesOf, spot } from './spec-cause.ts';

const APPROVAL = 'api-approved.kubernetes.io';
const mismatch = causesOf('name-mismatch');
const objectMeta = causesOf('invalid-metadata');

function* checkName({ metadata, names, group }: Definition): Generator<Cause> {
  const { generateName } = metadata;
  const expected = `${names.plural}.${group}`;
  const wanted = names.plural && group ? code(expected) : '`<plural>.<group>`';
  const at = spot('metadata', 'name');
  if (generateName) {
    const prefixAt = spot('metadata', 'generateName');
    const message = `A CRD's name is fixed as ${wanted}, so it cannot be generated.`;
    const faults = subdomainFaults(generateName.replace(/.-$/, 'a')).length + (generateName === expected ? 0 : 1);
    for (let left = faults; left > 0; left--) yield objectMeta.invalid(prefixAt, message, 'Remove `generateName`.');
  }
  // The server makes up five characters, and any five get the same answer.
  const name = metadata.name || (generateName && `${generateName.slice(0, 58)}xxxxx`);
  if (name === '') {
    yield mismatch.required(at, `The CRD has no \`metadata.name\`. It must be ${wanted}.`);
    return;
  }
  // A fault that comes from the plural or the group is reported there.
  const isEcho = !names.plural || !group || (name === expected && name.length <= 253);
  const { invalid } = causesOf(isEcho ? '' : name === expected ? 'invalid-name' : 'name-mismatch');
  if (name !== expected) yield invalid(at, `The CRD is named ${code(metadata.name)}, but its name must be ${wanted}.`);
  for (const fault of subdomainFaults(name)) yield invalid(at, `The name ${code(name)} ${fault}.`);
}

export function annotationBytes(annotations: Iterable<[string, string]>): number {
  let bytes = 0;
  for (const [key, value] of annotations) bytes += byteLength(key) + byteLength(value);
  return bytes;
}

/** These name no rule: the label convention reports them, as it does for every kind of object. */
function* checkLabels({ labels, annotations }: Metadata): Generator<Cause> {
  const { invalid } = causesOf('');
  for (const [key, value] of labels) {
    const at = { field: 'metadata.labels', path: ['metadata', 'labels', key] };
    for (const fault of qualifiedNameFaults(key)) yield invalid(at, `The label key ${code(key)} ${fault}.`);
    for (const fault of labelValueFaults(value)) yield invalid(at, `The value of the label ${code(key)} ${fault}.`);
  }
  for (const key of annotations.keys()) {
    const at = { field: 'metadata.annotations', path: ['metadata', 'annotations', key] };
    for (const fault of qualifiedNameFaults(key.toLowerCase())) {
      yield invalid(at, `The annotation key ${code(key)} ${fault}.`);
    }
  }
  if (annotationBytes(annotations) > ANNOTATIONS_LIMIT_BYTES) {
    const tooLong = invalid(spot('metadata', 'annotations'), 'The annotations hold more than 256 KiB.');
    yield { ...tooLong, reason: 'FieldValueTooLong' };
  }
}

function* checkFinalizers({ finalizers }: Metadata): Generator<Cause> {
  for (const [index, name] of finalizers.entries()) {
    const at = { field: 'metadata.finalizers', path: ['metadata', 'finalizers', index] };
    for (const fault of qualifiedNameFaults(name))
      yield objectMeta.invalid(at, `The finalizer ${code(name)} ${fault}.`);
  }
  if (finalizers.includes('orphan') && finalizers.includes('foregroundDeletion')) {
    const message = 'The finalizers `orphan` and `foregroundDeletion` exclude each other.';
    yield objectMeta.invalid(spot('metadata', 'finalizers'), message, 'Keep one of the two.');
  }
}

function* checkOwners({ owners }: Metadata): Generator<Cause> {
  const field = 'metadata.ownerReferences';
  const remedy = 'Give each owner an `apiVersion`, `kind`, `name` and `uid`, and make at most one the `controller`.';
  // The server drops an entry that repeats an earlier one.
  const seen = new Set<string>();
  let controllers = 0;
  for (const [index, owner] of owners.entries()) {
    if (seen.size === seen.add(JSON.stringify(owner)).size) continue;
    const path = ['metadata', 'ownerReferences', index];
    const parts = owner.apiVersion.split('/');
    const given = { ...owner, apiVersion: parts.length > 2 ? '' : parts.at(-1) };
    for (const key of ['apiVersion', 'kind', 'name', 'uid'] as const) {
      if (given[key]) continue;
      yield objectMeta.invalid({ field: `${field}.${key}`, path }, `An owner has no usable \`${key}\`.`, remedy);
    }
    if (owner.apiVersion === 'v1' && owner.kind === 'Event') {
      yield objectMeta.invalid({ field, path }, 'An Event cannot be an owner.', 'Remove the entry.');
    }
    if (owner.controller && ++controllers > 1) {
      yield objectMeta.invalid({ field, path }, 'More than one owner is the `controller`.', remedy);
    }
  }
}

function* checkApproval({ group, metadata, legacy }: Definition): Generator<Cause> {
  if (legacy || !/(?:^|\.)(?:k8s|kubernetes)\.io$/.test(group)) return;
  const { required, invalid } = causesOf('api-approval');
  const field = `metadata.annotations[${APPROVAL}]`;
  const approval = metadata.annotations.get(APPROVAL) ?? '';
  const url = parseGoUrl(approval);
  if (approval === '') {
    const message = `The group ${code(group)} belongs to the Kubernetes project, and the CRD has no \`${APPROVAL}\` annotation.`;
    yield required({ field, path: ['spec', 'group'] }, message);
  } else if (!approval.startsWith('unapproved') && !(url?.scheme && url.host)) {
    const message = `The approval ${code(approval)} is neither a URL nor a reason that starts with \`unapproved\`.`;
    yield invalid({ field, path: ['metadata', 'annotations', APPROVAL] }, message);
  }
}

export function* checkMetadata(definition: Definition): Generator<Cause> {
  yield* checkName(definition);
  yield* checkLabels(definition.metadata);
  yield* checkFinalizers(definition.metadata);
  yield* checkOwners(definition.metadata);
  yield* checkApproval(definition);
}
