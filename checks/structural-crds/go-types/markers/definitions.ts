// The markers of controller-gen's CRD generator, from pkg/crd/markers.
import type { ValueType } from './values.ts';

export type Target = 'package' | 'type' | 'field';

export interface Parameter {
  type: ValueType;
  isRequired?: boolean;
  since?: string;
}

export interface Definition {
  name: string;
  /** Where it may stand, each with the first version that reads it there. */
  targets: Partial<Record<Target, string>>;
  /** A lone value, as in `MaxLength=5`, has the empty name. `json` is the value of `+default`. */
  parameters: Record<string, Parameter> | 'json';
  /** The schema keyword that its value sets. A marker without a value sets it to true. */
  keyword?: string;
  /** It applies to the items of a list. */
  isForItems?: boolean;
  /** It means something only on the type of a kind. */
  isForKind?: boolean;
  /** Only OpenShift's fork reads it, and only where a feature gate or set is on. */
  isGated?: boolean;
}

export const VALIDATION = 'kubebuilder:validation:';
export const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
export const RULES = 'x-kubernetes-validations';
export const LIST_TYPE = 'x-kubernetes-list-type';
export const LIST_KEYS = 'x-kubernetes-list-map-keys';
export const MAP_TYPE = 'x-kubernetes-map-type';
export const INT_OR_STRING = 'x-kubernetes-int-or-string';
export const EMBEDDED = 'x-kubernetes-embedded-resource';

const ALWAYS = 'v0.0.0';
const STRINGS: ValueType = { listOf: 'string' };
const TEXT: Parameter = { type: 'string' };
const NEEDED_TEXT: Parameter = { type: 'string', isRequired: true };
const NONE = {};

const lone = (type: ValueType): Definition['parameters'] => ({ '': { type, isRequired: true } });
const onField = (since = ALWAYS): Definition['targets'] => ({ field: since });
const onBoth = (since = ALWAYS): Definition['targets'] => ({ field: since, type: since });

const RULE_PARAMETERS: Record<string, Parameter> = {
  rule: NEEDED_TEXT,
  message: TEXT,
  messageExpression: { type: 'string', since: 'v0.15.0' },
  reason: { type: 'string', since: 'v0.16.0' },
  fieldPath: { type: 'string', since: 'v0.16.0' },
  optionalOldSelf: { type: 'bool', since: 'v0.17.3' },
};

const LONE_VALIDATIONS: [ValueType, string[]][] = [
  ['number', ['Maximum', 'Minimum', 'MultipleOf']],
  ['bool', ['ExclusiveMaximum', 'ExclusiveMinimum', 'UniqueItems']],
  ['int', ['MaxLength', 'MinLength', 'MaxItems', 'MinItems', 'MaxProperties', 'MinProperties']],
  ['string', ['Pattern', 'Format', 'Type']],
  [{ listOf: 'any' }, ['Enum']],
];

/** Each also has an `items:` form. */
const VALIDATIONS: Pick<Definition, 'name' | 'parameters' | 'keyword'>[] = [
  ...LONE_VALIDATIONS.flatMap(([type, names]) =>
    names.map((name) => ({ name, parameters: lone(type), keyword: name.charAt(0).toLowerCase() + name.slice(1) })),
  ),
  { name: 'XPreserveUnknownFields', parameters: NONE, keyword: PRESERVE },
  { name: 'XEmbeddedResource', parameters: NONE, keyword: EMBEDDED },
  { name: 'XIntOrString', parameters: NONE, keyword: INT_OR_STRING },
  { name: 'XValidation', parameters: RULE_PARAMETERS, keyword: RULES },
];

function define(
  name: string,
  targets: Definition['targets'],
  parameters: Definition['parameters'] = NONE,
  keyword?: string,
): Definition {
  return { name, targets, parameters, keyword };
}

function forKind(name: string, parameters: Definition['parameters'] = NONE, since = ALWAYS): Definition {
  return { name: `kubebuilder:${name}`, targets: { type: since }, parameters, isForKind: true };
}

function gated(name: string, parameters: Record<string, Parameter>, keyword: string): Definition[] {
  const gates = {
    featureGate: { type: STRINGS },
    requiredFeatureGate: { type: STRINGS },
    featureSet: { type: STRINGS },
  };
  return ['Gate', 'Set'].map((kind) => ({
    ...define(`openshift:validation:Feature${kind}Aware${name}`, onBoth(), { ...gates, ...parameters }, keyword),
    isGated: true,
  }));
}

export const DEFINITIONS: Definition[] = [
  define('kubebuilder:pruning:PreserveUnknownFields', onBoth(), NONE, PRESERVE),
  define(`${VALIDATION}EmbeddedResource`, onField(), NONE, EMBEDDED),
  ...VALIDATIONS.flatMap(({ name, ...rest }) => [
    { ...rest, name: VALIDATION + name, targets: onBoth() },
    { ...rest, name: `${VALIDATION}items:${name}`, targets: onBoth('v0.15.0'), isForItems: true },
  ]),
  define(`${VALIDATION}Required`, { field: ALWAYS, package: ALWAYS }),
  define(`${VALIDATION}Optional`, { field: ALWAYS, package: ALWAYS }),
  define(`${VALIDATION}Schemaless`, onField()),
  define(`${VALIDATION}AtMostOneOf`, { type: 'v0.19.0' }, lone(STRINGS), RULES),
  define(`${VALIDATION}ExactlyOneOf`, { type: 'v0.19.0' }, lone(STRINGS), RULES),
  define(`${VALIDATION}AtLeastOneOf`, { type: 'v0.20.0' }, lone(STRINGS), RULES),
  define('optional', onField()),
  define('required', onField('v0.16.0')),
  define('k8s:optional', onField('v0.20.0')),
  define('k8s:required', onField('v0.20.0')),
  define('k8s:enum', onBoth('v0.21.0'), NONE, 'enum'),
  define('k8s:immutable', onField('v0.21.0'), NONE, RULES),
  define('nullable', onField(), NONE, 'nullable'),
  define('kubebuilder:default', onField(), lone('any'), 'default'),
  define('default', onField('v0.16.0'), 'json', 'default'),
  define('kubebuilder:example', onField('v0.11.3'), lone('any'), 'example'),
  define('kubebuilder:title', { field: 'v0.18.0', type: 'v0.20.0' }, lone('any'), 'title'),
  define('kubebuilder:externalDocs', onBoth('v0.21.0'), { url: NEEDED_TEXT, description: TEXT }, 'externalDocs'),
  define('listType', onBoth(), lone('string'), LIST_TYPE),
  define('listMapKey', onBoth(), lone('string'), LIST_KEYS),
  define('mapType', onBoth(), lone('string'), MAP_TYPE),
  define('structType', onBoth(), lone('string'), MAP_TYPE),
  define('groupName', { package: ALWAYS }, { '': TEXT }),
  define('versionName', { package: ALWAYS }, lone('string')),
  define('kubebuilder:skip', { package: ALWAYS }),
  forKind('subresource:status'),
  forKind('subresource:scale', { specpath: NEEDED_TEXT, statuspath: NEEDED_TEXT, selectorpath: TEXT }),
  forKind('printcolumn', {
    name: NEEDED_TEXT,
    type: NEEDED_TEXT,
    JSONPath: NEEDED_TEXT,
    description: TEXT,
    format: TEXT,
    priority: { type: 'int' },
  }),
  forKind('resource', {
    path: TEXT,
    shortName: { type: STRINGS },
    categories: { type: STRINGS },
    singular: TEXT,
    scope: TEXT,
  }),
  forKind('storageversion'),
  forKind('skipversion'),
  forKind('unservedversion'),
  forKind('deprecatedversion', { warning: TEXT }),
  forKind('metadata', { annotations: { type: STRINGS }, labels: { type: STRINGS } }, 'v0.11.0'),
  forKind('selectablefield', { JSONPath: NEEDED_TEXT }, 'v0.16.4'),
  ...['Gate', 'Set'].map((kind) => ({
    ...define(`openshift:enable:Feature${kind}${kind === 'Set' ? 's' : ''}`, onBoth(), lone(STRINGS)),
    isGated: true,
  })),
  ...gated('Enum', { enum: { type: STRINGS, isRequired: true } }, 'enum'),
  ...gated('MaxItems', { maxItems: { type: 'int', isRequired: true } }, 'maxItems'),
  ...gated('XValidation', RULE_PARAMETERS, RULES),
];

const BY_NAME = new Map(DEFINITIONS.map((definition) => [definition.name, definition]));

/** What stands between the `+` and the first `=`. */
export function writtenName(text: string): string {
  return text.slice(1).split('=', 1)[0] ?? '';
}

/** The generator tries the whole name, then the name without its last part, which may be an argument's. */
export function definitionOf(text: string): Definition | undefined {
  const name = writtenName(text);
  const hasArgument = text.includes('=') && name.includes(':');
  return BY_NAME.get(name) ?? (hasArgument ? BY_NAME.get(name.slice(0, name.lastIndexOf(':'))) : undefined);
}
