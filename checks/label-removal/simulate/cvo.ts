import { type JsonObject, jsonEqual } from '../../core/json.ts';
import { hasPlaceholder } from '../../input/placeholders.ts';
import { DELETE } from '../../platform/annotations.ts';
import type { ApplierModel, Fault, Keys, Sent, Stored, Write } from '../analysis.ts';
import { CREATE_ONLY } from '../keys.ts';
import { isOnTemplate } from '../maps.ts';
import type { MapName } from '../verdict.ts';
import { merged } from './key-maps.ts';
import { basisOf } from './recorded-kinds.ts';
import { eachMap } from './sent.ts';
import { submit } from './server.ts';
import { isAlteredByServer } from './server-defaults.ts';

const TYPED_AT_V1 = new Set([
  'Namespace',
  'ConfigMap',
  'Service',
  'ServiceAccount',
  'Deployment.apps',
  'DaemonSet.apps',
  'Job.batch',
  'CronJob.batch',
  'Role.rbac.authorization.k8s.io',
  'RoleBinding.rbac.authorization.k8s.io',
  'ClusterRole.rbac.authorization.k8s.io',
  'ClusterRoleBinding.rbac.authorization.k8s.io',
  'CustomResourceDefinition.apiextensions.k8s.io',
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io',
  'SecurityContextConstraints.security.openshift.io',
  'ImageStream.image.openshift.io',
  'OperatorGroup.operators.coreos.com',
]);

function isTyped({ kind, manifest }: Sent): boolean {
  return manifest.version === 'v1' && TYPED_AT_V1.has(kind);
}

/** On the generic path, one value that is no string makes its whole map read as empty. */
function readable(sent: Sent, name: MapName): Keys {
  const isSpoilt = sent.entryFaults.some((fault) => fault.type === 'non-string' && fault.map === name);
  return (isSpoilt ? undefined : sent.maps.find((map) => map.name === name)?.strings) ?? new Map();
}

/** What ends the matter before the CVO looks at the cluster. */
function settledEarly(sent: Sent): Write | undefined {
  if (isTyped(sent) && sent.entryFaults.some(({ type }) => type === 'non-string')) {
    return submit(sent, { maps: eachMap(sent, (map) => map.strings) });
  }
  const value = readable(sent, 'annotations').get(DELETE);
  if (value === undefined || hasPlaceholder(value)) return undefined;
  const path = ['metadata', 'annotations', DELETE];
  const fault: Fault = { type: 'delete-value', path, map: 'annotations', key: DELETE, value };
  return { stored: undefined, faults: value === 'true' ? [] : [fault] };
}

function bodyOf({
  apiVersion: _version,
  kind: _kind,
  metadata: _metadata,
  status: _status,
  ...body
}: JsonObject): JsonObject {
  return body;
}

function updateGeneric(before: Stored, sent: Sent): Write {
  const { value } = sent.manifest;
  const differsOnceStored = !before.isLive && sent.extent !== 'excerpt' && isAlteredByServer(sent.kind, value);
  if (!differsOnceStored && jsonEqual(bodyOf(before.object), bodyOf(value))) {
    return { stored: before, faults: [], unwritten: 'same-body' };
  }
  const { stored, faults } = submit(sent, { maps: eachMap(sent, ({ name }) => readable(sent, name)) }, before);
  return { stored, faults: faults.filter(({ type, map }) => type !== 'non-string' || !map || isOnTemplate(map)) };
}

export const cvo: ApplierModel = {
  handling(sent) {
    if (sent.kind === 'ClusterOperator.config.openshift.io') return { style: 'outside', basis: 'unknown' };
    return { style: isTyped(sent) ? 'cvo-typed' : 'cvo-generic', basis: basisOf('cvo', sent.kind) };
  },

  create(sent) {
    return settledEarly(sent) ?? submit(sent, { maps: eachMap(sent, (map) => map.strings) });
  },

  update(before, sent) {
    const early = settledEarly(sent);
    if (early) return early;
    if (readable(sent, 'annotations').get(CREATE_ONLY)?.toLowerCase() === 'true') {
      return { stored: before, faults: [], unwritten: 'create-only' };
    }
    if (!isTyped(sent)) return updateGeneric(before, sent);
    return submit(sent, { maps: eachMap(sent, (map) => merged(before.maps[map.name], map.strings)) }, before);
  },
};
