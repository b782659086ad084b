import { type JsonObject, jsonEqual } from '../../../core/json.ts';
import { hasPlaceholder } from '../../../input/placeholders.ts';
import { DELETE } from '../../../platform/annotations.ts';
import { inclusionOf } from '../../../platform/payload/inclusion.ts';
import type { MapName } from '../../verdict.ts';
import { eachMap, merged, NO_KEYS } from '../key-maps.ts';
import { CREATE_ONLY } from '../keys.ts';
import { ALL_MAPS, isOnTemplate } from '../maps.ts';
import { isAlteredByServer } from '../server/defaults.ts';
import { submit } from '../server/submit.ts';
import type { ApplierModel, Cause, Keys, Sent, Stored, Unwritten, Write } from '../types.ts';
import { isKustomizeOutput } from './kustomize.ts';
import { basisOf, COMMON_KINDS } from './recorded-kinds.ts';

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

const SAME_BODY: Unwritten = {
  reason: 'this kind is written only when something outside `metadata` differs',
  remedy: 'ship the edit together with a change outside `metadata`; that update also removes keys set by others',
};
const IS_CREATE_ONLY: Unwritten = {
  reason: 'the manifest is create-only',
  remedy: `take off \`${CREATE_ONLY}\` for a release, or have the operator make the change`,
};

const HAS_PROFILE = 'This assumes that the manifest gets a cluster profile before it ships. Without one it is skipped.';

function isTyped({ kind, manifest }: Sent): boolean {
  return manifest.version === 'v1' && TYPED_AT_V1.has(kind);
}

/** On the generic path, one value that is no string makes its whole map read as empty. */
function readable(sent: Sent, name: MapName): Keys {
  const hasNonString = sent.entryCauses.some((cause) => cause.type === 'non-string' && cause.map === name);
  return (hasNonString ? undefined : sent.maps.find((map) => map.name === name)?.strings) ?? NO_KEYS;
}

/** What ends the matter before the CVO looks at the cluster. */
function settledEarly(sent: Sent): Write | undefined {
  if (isTyped(sent) && sent.entryCauses.some(({ type }) => type === 'non-string')) {
    return submit(sent, { maps: eachMap(sent, (map) => map.strings) });
  }
  const value = readable(sent, 'annotations').get(DELETE);
  if (value === undefined || hasPlaceholder(value)) return undefined;
  const path = ['metadata', 'annotations', DELETE];
  const cause: Cause = { type: 'delete-value', path, map: 'annotations', key: DELETE, value };
  return { stored: undefined, causes: value === 'true' ? [] : [cause] };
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
    const caveats = before.isLive ? [] : ['That assumes that the server adds no defaults. The live object would show.'];
    return { stored: before, causes: [], unwritten: SAME_BODY, caveats };
  }
  const { stored, causes } = submit(sent, { maps: eachMap(sent, ({ name }) => readable(sent, name)) }, before);
  return {
    stored,
    causes: causes.filter(({ type, map }) => type !== 'non-string' || !map || isOnTemplate(map)),
    caveats: before.isLive ? [] : ['Both maps of this kind are replaced, so keys set by others go too.'],
  };
}

function update(before: Stored, sent: Sent): Write {
  if (readable(sent, 'annotations').get(CREATE_ONLY)?.toLowerCase() === 'true') {
    return { stored: before, causes: [], unwritten: IS_CREATE_ONLY };
  }
  if (!isTyped(sent)) return updateGeneric(before, sent);
  return submit(sent, { maps: eachMap(sent, (map) => merged(before.maps[map.name], map.strings)) }, before);
}

function onNonString(sent: Sent, map: MapName | undefined): string {
  if (map === 'annotations') {
    return 'The cluster-version operator then sees no annotations at all, and leaves the manifest out of the release.';
  }
  return isTyped(sent)
    ? 'The cluster-version operator crashes when it decodes the manifest.'
    : 'The cluster-version operator cannot create the object, and an update wipes the whole map.';
}

export const cvo: ApplierModel = {
  handling(sent) {
    if (sent.kind === 'ClusterOperator.config.openshift.io') {
      const caveat =
        'The cluster-version operator has separate code for a ClusterOperator. What it does with the keys is unknown here.';
      return { basis: 'unknown', unanswered: 'this kind is not simulated', caveat };
    }
    return {
      basis: basisOf(sent, [...COMMON_KINDS, 'NetworkPolicy.networking.k8s.io']),
      ...(isTyped(sent) ? { merged: ALL_MAPS } : { skipsEdits: SAME_BODY }),
      ...(sent.isSkippedByRelease && { unanswered: 'no cluster gets the manifest, so nothing is written' }),
      onNonString: (map) => onNonString(sent, map),
      ...(inclusionOf(sent.manifest).profiles.length === 0 && { assumption: HAS_PROFILE }),
    };
  },

  isUnlikely: isKustomizeOutput,

  create: (sent) => settledEarly(sent) ?? submit(sent, { maps: eachMap(sent, (map) => map.strings) }),
  update: (before, sent) => settledEarly(sent) ?? update(before, sent),
};
