// The imported types whose schemas are known: those that controller-gen fixes, and the small common ones of Kubernetes 1.36.
import { isObject, type JsonObject, listAt, objectAt } from '../../../core/json.ts';
import type { Span } from '../../../core/source.ts';
import { type Generator, has } from '../generator/versions.ts';
import { INT_OR_STRING, LIST_KEYS, LIST_TYPE, MAP_TYPE, PRESERVE } from '../markers/definitions.ts';
import { type Imported, META } from '../source/packages.ts';
import { newNode, type SchemaNode } from './node.ts';

type Packages = Record<string, Record<string, JsonObject>>;

const CORE = 'k8s.io/api/core/v1';
const EXTENSIONS = 'k8s.io/apiextensions-apiserver/pkg/apis/apiextensions';
const BATCH = 'k8s.io/api/batch/v1';
/** In the tables, a key that holds the opaque type of a property: its usual name and its package. */
const OPAQUE = 'opaque';

const TEXT = { type: 'string' };
const FLAG = { type: 'boolean' };
const INT64 = { type: 'integer', format: 'int64' };
const TIME = { type: 'string', format: 'date-time' };
const PORT = { [INT_OR_STRING]: true, anyOf: [{ type: 'integer' }, TEXT] };
const DECIMAL = String.raw`(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))`;
const QUANTITY = { ...PORT, pattern: `^${DECIMAL}(([KMGTPE]i)|[numkMGTPE]|([eE]${DECIMAL}))?$` };

const texts = (names: string): Record<string, JsonObject> =>
  Object.fromEntries(names.split(' ').map((name) => [name, TEXT]));
const mapOf = (values: JsonObject): JsonObject => ({ type: 'object', additionalProperties: values });
const listOf = (items: JsonObject, more: JsonObject = {}): JsonObject => ({ type: 'array', items, ...more });
const struct = (properties: JsonObject, ...required: string[]): JsonObject => ({
  type: 'object',
  properties,
  required,
});
const atomic = (properties: JsonObject, ...required: string[]): JsonObject => ({
  ...struct(properties, ...required),
  [MAP_TYPE]: 'atomic',
});

function objectMeta({ options }: Generator): JsonObject {
  if (!options.generateEmbeddedObjectMeta) return { type: 'object' };
  return struct({
    ...texts('name namespace'),
    annotations: mapOf(TEXT),
    labels: mapOf(TEXT),
    finalizers: listOf(TEXT),
  });
}

/** These do not depend on the version of the libraries. */
function fixedSchemas(generator: Generator): Packages {
  return {
    [META]: {
      TypeMeta: struct(texts('apiVersion kind')),
      ObjectMeta: objectMeta(generator),
      Time: TIME,
      MicroTime: TIME,
      Duration: TEXT,
    },
    [`${META}/unstructured`]: { Unstructured: { type: 'object' } },
    'k8s.io/apimachinery/pkg/api/resource': { Quantity: QUANTITY },
    'k8s.io/apimachinery/pkg/util/intstr': { IntOrString: PORT },
    'k8s.io/apimachinery/pkg/runtime': {
      RawExtension: { type: 'object', [PRESERVE]: has(generator, 'rawExtensionPreserves') },
    },
    'k8s.io/apimachinery/pkg/types': texts('UID NodeName'),
    [`${EXTENSIONS}/v1`]: { JSON: { [PRESERVE]: true } },
    [`${EXTENSIONS}/v1beta1`]: { JSON: { [PRESERVE]: true } },
    time: { Duration: INT64 },
    'encoding/json': { RawMessage: { type: 'string', format: 'byte' }, Number: TEXT },
  };
}

const CONDITION = struct(
  {
    type: {
      ...TEXT,
      maxLength: 316,
      pattern: String.raw`^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$`,
    },
    status: { ...TEXT, enum: ['True', 'False', 'Unknown'] },
    observedGeneration: { ...INT64, minimum: 0 },
    lastTransitionTime: TIME,
    reason: { ...TEXT, maxLength: 1024, minLength: 1, pattern: '^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$' },
    message: { ...TEXT, maxLength: 32768 },
  },
  ...'lastTransitionTime message reason status type'.split(' '),
);
const REQUIREMENT = struct(
  { ...texts('key operator'), values: listOf(TEXT, { [LIST_TYPE]: 'atomic' }) },
  'key',
  'operator',
);
const CLAIMS = listOf(struct(texts('name request'), 'name'), { [LIST_TYPE]: 'map', [LIST_KEYS]: ['name'] });

function librarySchemas(generator: Generator): Packages {
  const hasDefaults = has(generator, 'libraryDefaults');
  const name = hasDefaults ? { ...TEXT, default: '' } : TEXT;
  const keySelector = atomic({ name, key: TEXT, optional: FLAG }, 'key');
  const fieldSelector = atomic(texts('apiVersion fieldPath'), 'fieldPath');
  const resourceSelector = atomic({ ...texts('containerName resource'), divisor: QUANTITY }, 'resource');
  const fileSelector = atomic(
    { ...texts('key path volumeName'), optional: hasDefaults ? { ...FLAG, default: false } : FLAG },
    'key',
    'path',
    'volumeName',
  );
  const valueFrom = struct({
    configMapKeyRef: keySelector,
    secretKeyRef: keySelector,
    fieldRef: fieldSelector,
    resourceFieldRef: resourceSelector,
    fileKeyRef: fileSelector,
  });
  const template = (spec: string, path = CORE): JsonObject =>
    struct({ metadata: objectMeta(generator), spec: { [OPAQUE]: [spec, path] } });
  return {
    [META]: {
      Condition: CONDITION,
      ...texts('ConditionStatus LabelSelectorOperator'),
      LabelSelector: atomic({
        matchLabels: mapOf(TEXT),
        matchExpressions: listOf(REQUIREMENT, { [LIST_TYPE]: 'atomic' }),
      }),
      LabelSelectorRequirement: REQUIREMENT,
      OwnerReference: atomic(
        { ...texts('apiVersion kind name uid'), controller: FLAG, blockOwnerDeletion: FLAG },
        'apiVersion',
        'kind',
        'name',
        'uid',
      ),
      GroupKind: struct(texts('group kind'), 'group', 'kind'),
      GroupResource: struct(texts('group resource'), 'group', 'resource'),
      GroupVersionKind: struct(texts('group version kind'), 'group', 'kind', 'version'),
      GroupVersionResource: struct(texts('group version resource'), 'group', 'resource', 'version'),
    },
    [CORE]: {
      ...texts(
        'ConditionStatus PullPolicy ServiceType ResourceName DNSPolicy RestartPolicy SecretType PersistentVolumeAccessMode TaintEffect URIScheme',
      ),
      Protocol: has(generator, 'protocolHasNoDefault') ? TEXT : { ...TEXT, default: 'TCP' },
      LocalObjectReference: atomic({ name }),
      ObjectReference: atomic(texts('apiVersion fieldPath kind name namespace resourceVersion uid')),
      TypedLocalObjectReference: atomic(texts('apiGroup kind name'), 'kind', 'name'),
      TypedObjectReference: struct(texts('apiGroup kind name namespace'), 'kind', 'name'),
      SecretReference: atomic(texts('name namespace')),
      SecretKeySelector: keySelector,
      ConfigMapKeySelector: keySelector,
      ObjectFieldSelector: fieldSelector,
      ResourceFieldSelector: resourceSelector,
      EnvVarSource: valueFrom,
      EnvVar: struct({ ...texts('name value'), valueFrom }, 'name'),
      Toleration: struct({ ...texts('effect key operator value'), tolerationSeconds: INT64 }),
      ResourceList: mapOf(QUANTITY),
      ResourceRequirements: struct({ limits: mapOf(QUANTITY), requests: mapOf(QUANTITY), claims: CLAIMS }),
      PodTemplateSpec: template('corev1.PodSpec'),
      PersistentVolumeClaimTemplate: { ...template('corev1.PersistentVolumeClaimSpec'), required: ['spec'] },
    },
    [BATCH]: { JobTemplateSpec: template('batchv1.JobSpec', BATCH) },
  };
}

function toNode(schema: JsonObject, at: Span, isInLibrary: boolean): SchemaNode {
  const { properties, items, additionalProperties, required: _, [OPAQUE]: opaque, ...keywords } = schema;
  const node = newNode(at);
  for (const [name, value] of Object.entries(keywords))
    if (value !== false || name === 'default') node.keywords.set(name, { value });
  for (const [name, child] of Object.entries(objectAt(properties) ?? {})) {
    if (isObject(child)) node.properties.set(name, { ...toNode(child, at, false), isInLibrary });
  }
  if (isObject(items)) node.items = toNode(items, at, false);
  if (isObject(additionalProperties)) node.values = toNode(additionalProperties, at, false);
  const [name, path] = listAt(opaque).map(String);
  if (name && path)
    node.outside.push({ name, at, code: 'imported', imported: { path, name: name.replace(/.*\./, '') } });
  node.required = listAt(schema, 'required').map(String);
  return node;
}

/** Gives the schema of an imported type, placed at its use. A type that is not known is opaque. */
export function importedSchemas(generator: Generator): (type: Imported, name: string, at: Span) => SchemaNode {
  const [fixed, library] = [fixedSchemas(generator), librarySchemas(generator)];
  return (imported, name, at) => {
    const { path, name: typeName } = imported;
    const exact = objectAt(fixed, path, typeName);
    if (exact) return toNode(exact, at, false);
    const known = objectAt(library, path, typeName);
    return {
      ...toNode(known ?? {}, at, true),
      outside: [{ name, at, code: known ? 'library' : 'imported', imported }],
    };
  };
}
