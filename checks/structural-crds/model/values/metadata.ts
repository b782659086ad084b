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

function invalid(spot: Spot, faults: string[], field = spot.field): Failure[] {
  return faults.map((fault) => spot.fail('FieldValueInvalid', fault, { field }));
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
    const ofValue =
      name === 'labels' ? labelValueFaults(String(value)).map((fault) => `has a value that ${fault}`) : [];
    return invalid(spot.child(key), [...ofKey, ...ofValue], spot.field);
  });
  const isTooLong = name === 'annotations' && annotationBytes(entries) > ANNOTATIONS_LIMIT_BYTES;
  return isTooLong ? [...failures, spot.fail('FieldValueTooLong', 'holds more than 256 KiB')] : failures;
}

function* ownerFailures(owners: Json[], spot: Spot): Generator<Failure> {
  const remedy = 'Give each owner an `apiVersion`, `kind`, `name` and `uid`, and make at most one the `controller`.';
  // The server drops an entry that repeats an earlier one.
  const seen = new Set<string>();
  let controllers = 0;
  for (const [index, owner] of owners.entries()) {
    if (seen.size === seen.add(JSON.stringify(owner)).size) continue;
    const fail = (fault: string, field: string, advice = remedy): Failure =>
      spot.child(index).fail('FieldValueInvalid', fault, { field, remedy: advice });
    for (const key of ['apiVersion', 'kind', 'name', 'uid']) {
      const text = stringAt(owner, key) ?? '';
      const isSound = key === 'apiVersion' ? /^(?:[^/]*\/)?[^/]+$/.test(text) : text !== '';
      if (!isSound) yield fail(`has no usable \`${key}\``, spot.child(key).field);
    }
    if (stringAt(owner, 'apiVersion') === 'v1' && stringAt(owner, 'kind') === 'Event') {
      yield fail('is an Event, which cannot be an owner', spot.field, 'Remove the entry.');
    }
    if (valueAt(owner, 'controller') === true && ++controllers > 1) yield fail('is a second `controller`', spot.field);
  }
}

function finalizerFailures(finalizers: Json[], spot: Spot): Failure[] {
  const conflicts = finalizers.includes('orphan') && finalizers.includes('foregroundDeletion');
  return [
    ...finalizers.flatMap((name, index) => invalid(spot.child(index), qualifiedNameFaults(String(name)), spot.field)),
    ...invalid(spot, conflicts ? ['holds both `orphan` and `foregroundDeletion`'] : []),
  ];
}

/** For decoded metadata. An absent name is the caller's to judge. */
export function metadataFailures(metadata: JsonObject, spot: Spot, nameSyntax: NameSyntax): Failure[] {
  const text = (key: string, faultsOf: (text: string) => string[]): Failure[] => {
    const value = stringAt(metadata, key);
    return value ? invalid(spot.child(key), faultsOf(value)) : [];
  };
  return [
    ...text('generateName', (prefix) => nameSyntax(prefix, true)),
    ...text('name', (name) => nameSyntax(name, false)),
    ...text('namespace', hostLabelFaults),
    ...invalid(spot.child('generation'), Number(metadata.generation) < 0 ? ['is negative'] : []),
    ...mapFailures(metadata, 'labels', spot),
    ...mapFailures(metadata, 'annotations', spot),
    ...ownerFailures(listAt(metadata, 'ownerReferences'), spot.child('ownerReferences')),
    ...finalizerFailures(listAt(metadata, 'finalizers'), spot.child('finalizers')),
  ];
}

function typeFailures(resource: JsonObject, key: 'apiVersion' | 'kind', spot: Spot): Failure[] {
  if (!Object.hasOwn(resource, key)) {
    return [spot.fail('FieldValueRequired', 'is required in an embedded resource', { remedy: `Add ${code(key)}.` })];
  }
  const text = stringAt(resource, key);
  if (!text) return invalid(spot, ['must be a string that is not empty']);
  if (key === 'kind') return invalid(spot, dnsLabelFaults(text.toLowerCase()).length > 0 ? ['is no valid kind'] : []);
  return invalid(spot, text.split('/').length > 2 ? ['has more than one `/`'] : []);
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
