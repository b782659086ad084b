import type { Rule } from '../../../core/convention.ts';
import { code, list } from '../../../core/wording.ts';
import type { Analysis } from '../../analysis.ts';
import type { Failure } from '../../go-types/schema/failures.ts';

type Words = [found: string, remedy: string];
type Of<Code extends Failure['code']> = Failure & { code: Code };

const ANY_SHAPE =
  'For a value of any shape, use `apiextensionsv1.JSON`, or mark the field `+kubebuilder:validation:Schemaless` and `+kubebuilder:pruning:PreserveUnknownFields`.';
const QUOTE =
  'Put a value with a comma, colon, brace or unit in double quotes or backticks, and nothing after it on the line.';
const A_TYPE: Record<string, string> = {
  string: 'a string',
  number: 'a number',
  integer: 'an integer',
  boolean: 'a boolean',
  array: 'a list',
  object: 'a struct or map',
};

function unreadable({ marker: { fault, definition } }: Of<'unreadable-marker'>): Words {
  const name = code(`+${definition.name}`);
  const found = fault.found === '' ? 'the end of the line' : code(fault.found);
  const known = list(Object.keys(definition.parameters).map(code));
  switch (fault.code) {
    case 'expected':
      return [`${name} has ${found} where ${fault.wanted} must stand`, QUOTE];
    case 'bad-string':
      return [
        `${found} is no valid Go string`,
        'Close the quotes. Between double quotes, write each backslash twice, or use backticks instead.',
      ];
    case 'bad-number':
      return [`${found} starts like a number, and is none`, 'Put the value in double quotes.'];
    case 'extra-text':
      return [
        `${name} has ${found} left over`,
        Object.keys(definition.parameters).length > 0 ? QUOTE : 'This marker takes no value: remove it.',
      ];
    case 'unknown-argument':
      return [`${name} has no argument ${found}`, `Its arguments are ${known}.`];
    case 'missing-argument':
      return [`${name} lacks ${fault.found === '' ? 'its value' : `the argument ${found}`}`, 'Add it.'];
    case 'newer-argument':
      return [
        `it does not know the argument ${found} yet`,
        `Use controller-gen ${fault.since} or later, or remove the argument.`,
      ];
  }
}

function needsType({ marker, needs, found, on }: Of<'marker-needs-type'>): Words {
  const start = `${code(`+${marker.definition.name}`)} needs ${A_TYPE[needs]}`;
  if (found !== '')
    return [
      `${start}, and finds ${A_TYPE[found] ?? code(found)}`,
      'Use the marker for that type. The `items:` markers reach the items of a list.',
    ];
  return [
    `${start}, and markers are checked before ${code(on.type.text)} is looked up`,
    `Move the marker to the declaration of that type. Or, if it is ${A_TYPE[needs]}, say so here with \`+kubebuilder:validation:Type\`.`,
  ];
}

function wordsFor(failure: Failure): Words {
  switch (failure.code) {
    case 'unreadable-marker':
      return unreadable(failure);
    case 'marker-needs-type':
      return needsType(failure);
    case 'marker-value':
      return [
        `${code(failure.marker.at.text)} has a value that it does not take`,
        `Write ${list(failure.allowed.map(code), 'or')}.`,
      ];
    case 'fraction-on-integer':
      return ['an integer cannot have a bound with a fraction', 'Use a whole number.'];
    case 'key-without-map':
      return ['`+listMapKey` needs `+listType=map` beside it', 'Add `+listType=map`, or remove the key.'];
    case 'enum-without-constants':
      return [
        '`+k8s:enum` needs a string type with constants',
        'Put it on the type, and declare constants of that type in the same package.',
      ];
    case 'text-not-string':
      return ['a type with a `MarshalText` method is always a string', 'Remove the `Type` marker.'];
    case 'conflicting-types':
      return [
        `the Go type is ${code(failure.types[0])}, and this says ${code(failure.types[1])}`,
        'Change the Go type, or add `+kubebuilder:validation:Schemaless` so that only the markers count.',
      ];
    case 'one-of-required':
      return [
        `${code(failure.field.at.text)} is required, and also in a \`OneOf\` marker`,
        'Give the field `omitempty`, and no marker that makes it required.',
      ];
    case 'no-json-tag':
      return [
        `${code(failure.field.at.text)} has no JSON tag that Go can read`,
        'Add a tag such as `json:"name"`, with no space after the colon, or `json:"-"` to leave the field out.',
      ];
    case 'float':
      return [
        'it refuses floating-point numbers',
        'Use `resource.Quantity`, a string or an integer. Or pass `crd:allowDangerousTypes=true` to controller-gen.',
      ];
    case 'interface':
      return ['an interface has no schema', ANY_SHAPE];
    case 'map-key':
      return ["a map's keys must be strings", 'Use a string type for the keys, or a list of structs.'];
    case 'anonymous-struct':
      return ['a struct inside another type must have a name', 'Declare it as a type of its own.'];
    case 'unsupported-type':
      return [
        'it has no schema for a type of this form',
        `Use a named struct, a slice, a map or a scalar. ${ANY_SHAPE}`,
      ];
    case 'go-time':
      return ['`time.Time` is a struct without JSON tags', 'Use `metav1.Time`.'];
    case 'no-storage-version':
      return [
        `${code(failure.kind.name)} has several versions, and none is marked as the stored one`,
        'Put `+kubebuilder:storageversion` on the kind in exactly one version.',
      ];
    case 'no-served-version':
      return [
        `no version of ${code(failure.kind.name)} is served`,
        'Remove `+kubebuilder:unservedversion` from one of them.',
      ];
  }
}

export default {
  id: 'structural-crds/generator-fails',
  severity: 'error',
  summary: 'A Go type or marker that makes controller-gen fail.',
  clause: 'from-go',
  *find({ goTypes }) {
    for (const { failure, version, object, fixes } of goTypes?.failures ?? []) {
      const [found, remedy] = wordsFor(failure);
      const unless = failure.unless ? `, unless it runs with ${code(`crd:${failure.unless}=true`)}` : '';
      const message = `controller-gen ${version} fails here${unless}: ${found}.`;
      yield {
        at: failure.at,
        code: failure.code,
        message,
        remedy,
        object,
        fixes,
        ...(failure.unless && { severity: 'warning' }),
      };
    }
  },
} satisfies Rule<Analysis>;
