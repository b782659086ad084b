import { isObject, type Json, type JsonObject, listAt, objectAt, stringAt, valueAt } from '../../core/json.ts';
import { code } from '../../core/wording.ts';
import {
  ANNOTATIONS_LIMIT_BYTES,
  byteLength,
  dnsLabelFaults,
  labelValueFaults,
  qualifiedNameFaults,
  subdomainFaults,
} from '../../platform/names.ts';
import type { Schema } from '../schema.ts';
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
  return dnsLabelFaults(name.replace(/^\d/, 'a')).map((fault) => fault.replace('start with a letter and', 'start and'));
}

const pathSegmentName: NameSyntax = (name, isPrefix) => {
  if (!isPrefix && (name === '.' || name === '..')) return [`may not be ${code(name)}`];
  return ['/', '%'].filter((mark) => name.includes(mark)).map((mark) => `may not hold ${code(mark)}`);
};

function invalid(spot: Spot, faults: string[], field = spot.field): Failure[] {
  return faults.map((fault) => spot.fail('FieldValueInvalid', fault, { field }));
}

function mapFailures(metadata: JsonObject, name: 'labels' | 'annotations', parent: Spot): Failure[] {
  const spot = parent.child(name);
  const entries = Object.entries(objectAt(metadata, name) ?? {}).map(([key, value]) => [key, String(value)] as const);
  const failures = entries.flatMap(([key, value]) => {
    const faults =
      name === 'labels'
        ? [...qualifiedNameFaults(key), ...labelValueFaults(value)]
        : qualifiedNameFaults(key.toLowerCase());
    return invalid(spot.child(key), faults, spot.field);
  });
  const size = name === 'labels' ? 0 : entries.reduce((sum, [key, value]) => sum + byteLength(key + value), 0);
  return size > ANNOTATIONS_LIMIT_BYTES
    ? [...failures, spot.fail('FieldValueTooLong', 'holds more than 256 KiB')]
    : failures;
}

function ownerFailures(owners: Json[], spot: Spot): Failure[] {
  const incomplete = owners.flatMap((owner, index) =>
    ['apiVersion', 'kind', 'name', 'uid'].flatMap((key) => {
      const text = stringAt(owner, key) ?? '';
      const isSound = key === 'apiVersion' ? /^(?:[^/]*\/)?[^/]+$/.test(text) : text !== '';
      return invalid(spot.child(index).child(key), isSound ? [] : ['is empty or malformed'], spot.child(key).field);
    }),
  );
  const rivals = owners.filter((owner) => valueAt(owner, 'controller') === true).slice(1);
  return [...incomplete, ...rivals.flatMap(() => invalid(spot, ['names more than one controller']))];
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
