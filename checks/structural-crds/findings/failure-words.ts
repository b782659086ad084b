// The words for a value that the server refuses. Several rules and verdicts share them.
import { formatPath, type Json } from '../../core/json.ts';
import { code, count, list } from '../../core/wording.ts';
import type { Manifest } from '../../core/workspace.ts';
import type { FailureDetail, Nested } from '../model/crd/failure-codes.ts';
import { type Failure, shown } from '../model/values/failure.ts';
import { withAllDigits } from './long-integers.ts';

type Code = FailureDetail['code'];
type Words<Of extends Code> = string | ((detail: FailureDetail & { code: Of }) => string);

const TYPE_NOUNS = new Map([
  ['string', 'a string'],
  ['integer', 'an integer'],
  ['number', 'a number'],
  ['boolean', 'a boolean'],
  ['array', 'a list'],
  ['object', 'a mapping'],
]);
const COMPARISONS = { '<': 'less than', '<=': 'at most', '>': 'greater than', '>=': 'at least' };
const UNITS = { string: ['character'], list: ['item'], mapping: ['entry', 'entries'] } as const;
const SHARED_SHOWN = 40;

/** A quotation is cut at its end, so texts that begin as the first does lose their long common start. */
function withDifferenceInView([first = '', ...others]: string[]): string[] {
  const sharedWith = (text: string): number => text.split('').findIndex((unit, at) => unit !== first[at]) >>> 0;
  const shared = others.reduce((most, text) => Math.max(most, Math.min(sharedWith(text), text.length)), 0);
  const start = first.slice(0, shared > 2 * SHARED_SHOWN ? shared - SHARED_SHOWN : 0);
  return [first, ...others].map((text) => (start && text.startsWith(start) ? `…${text.slice(start.length)}` : text));
}

function notAmong(value: Json, choices: readonly Json[]): string {
  const texts = [value, ...choices].map((each) => (typeof each === 'string' ? each : JSON.stringify(each)));
  const [own = '', ...names] = withDifferenceInView(texts).map(code);
  return `is ${typeof value === 'object' ? shown(value) : own}, and must be ${list(names, 'or')}`;
}

const PREDICATES: { [Of in Code]: Words<Of> } = {
  required: 'is required, and is not set',
  'property-forbidden': 'is not allowed, because its parent has `additionalProperties: false`',
  type: ({ value, types }) => {
    const expected = types.map((type) => TYPE_NOUNS.get(type) ?? code(type)).join(' or ');
    return `is ${typeof value === 'string' ? 'the string ' : ''}${shown(value)}, and must be ${expected}`;
  },
  format: ({ value, format }) => `is ${shown(value)}, which is no valid ${code(format)}`,
  'format-type': ({ value, format }) => `is ${shown(value)}, which is no ${code(format)}`,
  overflow: ({ value, format }) => `is ${shown(value)}, which does not fit in ${code(format)}`,
  enum: ({ value, choices }) => notAmong(value, choices),
  pattern: ({ value, pattern }) => `is ${shown(value)}, which does not match the pattern ${code(pattern)}`,
  bound: ({ value, limit, comparison }) =>
    `is ${shown(value)}, and must be ${COMPARISONS[comparison]} ${Number.isInteger(limit) ? BigInt(limit) : limit}`,
  size: ({ size, limit, of }) => {
    const [unit, plural] = UNITS[of];
    return `has ${count(size, unit, plural)}, and ${size > limit ? 'may have at most' : 'must have at least'} ${limit}`;
  },
  'not-a-multiple': ({ factor }) => `is not a multiple of ${factor}`,
  'unusable-multiple': ({ multipleOf }) =>
    `cannot meet \`multipleOf: ${multipleOf}\`, which ${multipleOf > 0 ? 'the server rounds down to 0 for a whole number' : 'is not positive'}`,

  'several-alternatives': ({ fitting }) => `fits ${fitting} alternatives of \`oneOf\`, and must fit exactly one`,
  'no-alternative': ({ keyword }) => `fits no alternative of \`${keyword}\``,
  'all-of': ({ failsAll }) => `fails ${failsAll ? 'every' : 'a'} part of \`allOf\``,
  'fits-not': 'fits the schema under `not`',
  'item-not-mapping': 'is not a mapping',
  'repeated-item': ({ first, keys }) =>
    keys
      ? `has the same ${list(keys.map(code))} as item ${first}, in a list whose keys must differ`
      : `repeats item ${first}, in a list that is a set`,

  undecodable: ({ value, expected }) =>
    `is ${typeof value === 'string' ? 'a string' : shown(value)}, and must be ${expected}`,
  'name-missing': 'is not set',
  'name-syntax': ({ fault }) => fault,
  'label-value-syntax': ({ fault }) => `has a value that ${fault}`,
  'generation-negative': 'is negative',
  'annotations-too-large': 'holds more than 256 KiB',
  'finalizers-conflict': 'holds both `orphan` and `foregroundDeletion`',
  'owner-incomplete': ({ key }) => `has no usable \`${key}\``,
  'owner-is-event': 'is an Event, which cannot be an owner',
  'second-controller': 'is a second `controller`',
  'type-field-missing': 'is required in an embedded resource',
  'type-field-empty': 'must be a string that is not empty',
  'kind-syntax': 'is no valid kind',
  'api-version-syntax': 'has more than one `/`',
  'makes-invalid-metadata': ({ path, detail }) =>
    `makes invalid metadata: ${code(formatPath(path))} ${predicateOf(detail)}`,

  'version-not-served': ({ version }) => `names the version ${code(version)}, which the CRD does not serve`,
  'scale-outside-mapping': 'is not inside a mapping',
  'scale-replicas': 'is read by the scale subresource, and must be an integer from 0 to 2147483647',
  'scale-selector': 'is read by the scale subresource, and must be a string',

  'rules-without-type': 'has rules, but no type',
  'rules-not-run': 'has CEL rules that were not run',
  'rule-uncompiled': ({ rule }) => `has the rule ${code(rule)}, which does not compile`,
  'rule-error': ({ rule, error }) => `makes the rule ${code(rule)} fail with an error: ${error}`,
  'rule-broken': ({ rule, message }) => `breaks the rule ${code(rule)}${message && `, which says ${code(message)}`}`,
};

/** What is wrong, as a predicate of the field: "is longer than 3 characters". */
export function predicateOf(detail: FailureDetail): string {
  const words: string | ((detail: never) => string) = PREDICATES[detail.code];
  // The table pairs each code with a function of its own detail, which the type of one entry cannot say.
  return typeof words === 'string' ? words : words(detail as never);
}

function clauseOf({ path, detail }: Nested): string {
  return `${path.length === 0 ? 'it' : code(path.join('.'))} ${predicateOf(detail)}`;
}

/** What to do, where the rule's usual remedy does not fit. */
export function failureRemedy({ path, detail }: Nested): string | undefined {
  switch (detail.code) {
    case 'required':
    case 'type-field-missing':
      return `Add ${code(String(path.at(-1)))}.`;
    case 'type':
      return detail.types[0] === 'string' && typeof detail.value !== 'object' ? 'Put the value in quotes.' : undefined;
    case 'no-alternative':
      return `Make it fit one of them. As it is, ${list(detail.alternatives.map(clauseOf), 'and', 3)}.`;
    case 'repeated-item':
      return 'Remove one of the two, or make them differ.';
    case 'name-missing':
      return 'Add a `name` or a `generateName`.';
    case 'owner-incomplete':
    case 'second-controller':
      return 'Give each owner an `apiVersion`, `kind`, `name` and `uid`, and make at most one the `controller`.';
    case 'owner-is-event':
      return 'Remove the entry.';
    case 'version-not-served':
      return detail.served.length > 0
        ? `Use ${list(detail.served.map(code), 'or')}.`
        : 'Set `served: true` on a version of the CRD.';
    case 'rule-error':
      return detail.lacksKey
        ? 'Set that field. If it is optional, make the rule test for it with `has(…)` first.'
        : undefined;
    default:
      return undefined;
  }
}

export function sentenceOf({ path, detail, defaults = [] }: Failure): string {
  const found = `${path.length === 0 ? 'The resource' : code(formatPath(path))} ${predicateOf(detail)}.`;
  const filled = defaults.map(([at, value]) => code(`${formatPath(at)}: ${JSON.stringify(value)}`));
  return filled.length > 0 ? `${found} The server first filled in the default ${list(filled, 'and', 3)}.` : found;
}

export function sentenceIn(manifest: Manifest, failure: Failure): string {
  return withAllDigits(sentenceOf(failure), manifest, failure.path);
}
