import { isObject, type Json, type JsonObject, listAt, objectAt, stringAt, valueAt } from '../../../core/json.ts';
import { byteLength } from '../../../core/utf8.ts';
import { code } from '../../../core/wording.ts';
import {
  ANNOTATIONS_LIMIT_BYTES,
  dnsLabelFaults,
  labelValueFaults,
  qualifiedNameFaults,
  subdomainFaults,
} from '../../../platform/names.ts';
import type { BareFailure, FailureDetail } from '../crd/failure-codes.ts';
import type { Schema } from '../crd/schema.ts';
import { childrenOf, spotOf } from './children.ts';
import type { Failure, Spot } from './failure.ts';

export type NameSyntax = (name: string, isPrefix: boolean) => string[];

/** A prefix may end in `-`: the server checks it with its last two characters made into one letter. */
export function asWholeName(prefix: string): string {
  return prefix.length > 1 && prefix.endsWith('-') ? `${prefix.slice(0, -2)}a` : prefix;
}

export const subdomainName: NameSyntax = (name, isPrefix) => subdomainFaults(isPrefix ? asWholeName(name) : name);

/** An RFC 1123 label, as a namespace's name is: unlike an RFC 1035 label, it may start with a digit. */
export function hostLabelFaults(name: string): string[] {
  const syntax = 'may hold only lower-case letters, digits and `-`, and must start and end with a letter or digit';
  const isWellFormed = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/.test(name);
  return [...(byteLength(name) > 63 ? ['is longer than 63 characters'] : []), ...(isWellFormed ? [] : [syntax])];
}

const pathSegmentName: NameSyntax = (name, isPrefix) => {
  if (!isPrefix && (name === '.' || name === '..')) return [`may not be ${code(name)}`];
  return ['/', '%'].filter((mark) => name.includes(mark)).map((mark) => `may not hold ${code(mark)}`);
};

function syntaxFailures(spot: Spot, faults: string[], field = spot.field): Failure[] {
  return faults.map((fault) => spot.fail('FieldValueInvalid', { code: 'name-syntax', fault }, { field }));
}

function invalidIf(fails: boolean, spot: Spot, failure: BareFailure): Failure[] {
  return fails ? [spot.fail('FieldValueInvalid', failure)] : [];
}

export function annotationBytes(annotations: [string, Json][]): number {
  let bytes = 0;
  for (const [key, value] of annotations) bytes += byteLength(key) + byteLength(String(value));
  return bytes;
}

function mapFailures(metadata: JsonObject, name: 'labels' | 'annotations', parent: Spot): Failure[] {
  const spot = parent.child(name);
  const entries = Object.entries(objectAt(metadata, name) ?? {});
  const failures = entries.flatMap(([key, value]) => {
    const ofKey = qualifiedNameFaults(name === 'labels' ? key : key.toLowerCase());
    const ofValue = (name === 'labels' ? labelValueFaults(String(value)) : []).map((fault) =>
      spot.child(key).fail('FieldValueInvalid', { code: 'label-value-syntax', fault }, { field: spot.field }),
    );
    return [...syntaxFailures(spot.child(key), ofKey, spot.field), ...ofValue];
  });
  const isTooLong = name === 'annotations' && annotationBytes(entries) > ANNOTATIONS_LIMIT_BYTES;
  return isTooLong ? [...failures, spot.fail('FieldValueTooLong', 'annotations-too-large')] : failures;
}

function* ownerFailures(owners: Json[], spot: Spot): Generator<Failure> {
  // The server drops an entry that repeats an earlier one.
  const seen = new Set<string>();
  let controllers = 0;
  for (const [index, owner] of owners.entries()) {
    if (seen.size === seen.add(JSON.stringify(owner)).size) continue;
    const fail = (found: BareFailure | FailureDetail, field = spot.field): Failure =>
      spot.child(index).fail('FieldValueInvalid', found, { field });
    for (const key of ['apiVersion', 'kind', 'name', 'uid']) {
      const text = stringAt(owner, key) ?? '';
      const isSound = key === 'apiVersion' ? /^(?:[^/]*\/)?[^/]+$/.test(text) : text !== '';
      if (!isSound) yield fail({ code: 'owner-incomplete', key }, spot.child(key).field);
    }
    if (stringAt(owner, 'apiVersion') === 'v1' && stringAt(owner, 'kind') === 'Event') yield fail('owner-is-event');
    if (valueAt(owner, 'controller') === true && ++controllers > 1) yield fail('second-controller');
  }
}

function finalizerFailures(finalizers: Json[], spot: Spot): Failure[] {
  const conflicts = finalizers.includes('orphan') && finalizers.includes('foregroundDeletion');
  return [
    ...finalizers.flatMap((name, index) =>
      syntaxFailures(spot.child(index), qualifiedNameFaults(String(name)), spot.field),
    ),
    ...invalidIf(conflicts, spot, 'finalizers-conflict'),
  ];
}

/** For decoded metadata. An absent name is the caller's to judge. */
export function metadataFailures(metadata: JsonObject, spot: Spot, nameSyntax: NameSyntax): Failure[] {
  const text = (key: string, faultsOf: (text: string) => string[]): Failure[] => {
    const value = stringAt(metadata, key);
    return value ? syntaxFailures(spot.child(key), faultsOf(value)) : [];
  };
  return [
    ...text('generateName', (prefix) => nameSyntax(prefix, true)),
    ...text('name', (name) => nameSyntax(name, false)),
    ...text('namespace', hostLabelFaults),
    ...invalidIf(Number(metadata.generation) < 0, spot.child('generation'), 'generation-negative'),
    ...mapFailures(metadata, 'labels', spot),
    ...mapFailures(metadata, 'annotations', spot),
    ...ownerFailures(listAt(metadata, 'ownerReferences'), spot.child('ownerReferences')),
    ...finalizerFailures(listAt(metadata, 'finalizers'), spot.child('finalizers')),
  ];
}

function typeFailures(resource: JsonObject, key: 'apiVersion' | 'kind', spot: Spot): Failure[] {
  if (!Object.hasOwn(resource, key)) return [spot.fail('FieldValueRequired', 'type-field-missing')];
  const text = stringAt(resource, key);
  if (!text) return [spot.fail('FieldValueInvalid', 'type-field-empty')];
  if (key === 'kind') return invalidIf(dnsLabelFaults(text.toLowerCase()).length > 0, spot, 'kind-syntax');
  return invalidIf(text.split('/').length > 2, spot, 'api-version-syntax');
}

/** What is wrong with the `apiVersion`, `kind` and decoded `metadata` of each resource embedded in the value. */
export function embeddedFailures(value: Json, node: Schema, spot: Spot, isResource = node.embeddedResource): Failure[] {
  const below = childrenOf(value, node).flatMap((child) =>
    embeddedFailures(child.value, child.node, spotOf(spot, child)),
  );
  if (!isResource || !isObject(value)) return below;
  return [
    ...typeFailures(value, 'apiVersion', spot.child('apiVersion')),
    ...typeFailures(value, 'kind', spot.child('kind')),
    ...metadataFailures(objectAt(value, 'metadata') ?? {}, spot.child('metadata'), pathSegmentName),
    ...below,
  ];
}
