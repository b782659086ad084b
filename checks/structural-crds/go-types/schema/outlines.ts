// The common types of Kubernetes whose whole schema is not kept here. Read from k8s.io/api at 10b39a39b.
import type { Imported } from '../source/packages.ts';

export interface Outline {
  /** Some that the type has had since Kubernetes 1.21. A schema without them is of another type. */
  properties: string[];
  /** Roughly, as JSON with descriptions. */
  bytes: number;
}

const OUTLINES: Record<string, Record<string, [properties: string, kilobytes: number]>> = {
  'k8s.io/api/core/v1': {
    Affinity: ['nodeAffinity podAffinity', 33],
    NodeAffinity: ['requiredDuringSchedulingIgnoredDuringExecution', 6],
    PodAffinity: ['requiredDuringSchedulingIgnoredDuringExecution', 14],
    PodAntiAffinity: ['requiredDuringSchedulingIgnoredDuringExecution', 14],
    NodeSelector: ['nodeSelectorTerms', 2],
    NodeSelectorTerm: ['matchExpressions matchFields', 2],
    TopologySpreadConstraint: ['maxSkew topologyKey', 8],
    Taint: ['effect timeAdded', 1],
    PodSpec: ['containers volumes', 299],
    Container: ['image volumeMounts', 51],
    EphemeralContainer: ['image targetContainerName', 49],
    ContainerPort: ['containerPort', 1],
    EnvFromSource: ['configMapRef prefix', 2],
    Probe: ['httpGet periodSeconds', 5],
    Lifecycle: ['postStart preStop', 7],
    SecurityContext: ['capabilities privileged', 8],
    PodSecurityContext: ['fsGroup sysctls', 10],
    PodDNSConfig: ['nameservers searches', 1],
    HostAlias: ['hostnames ip', 1],
    Volume: ['emptyDir name', 74],
    VolumeSource: ['emptyDir hostPath', 74],
    VolumeMount: ['mountPath', 3],
    EmptyDirVolumeSource: ['medium sizeLimit', 2],
    HostPathVolumeSource: ['path type', 1],
    SecretVolumeSource: ['defaultMode secretName', 3],
    ConfigMapVolumeSource: ['defaultMode name', 4],
    PersistentVolumeClaimVolumeSource: ['claimName', 1],
    EphemeralVolumeSource: ['volumeClaimTemplate', 10],
    KeyToPath: ['key path', 2],
    PersistentVolumeClaimSpec: ['accessModes volumeName', 9],
    ServiceSpec: ['clusterIP ports', 17],
    ServicePort: ['nodePort targetPort', 3],
  },
  'k8s.io/api/apps/v1': {
    DeploymentSpec: ['strategy template', 305],
    DeploymentStrategy: ['rollingUpdate type', 2],
    StatefulSetSpec: ['serviceName template', 325],
    StatefulSetUpdateStrategy: ['rollingUpdate type', 2],
    DaemonSetSpec: ['template updateStrategy', 305],
    DaemonSetUpdateStrategy: ['rollingUpdate type', 3],
  },
  'k8s.io/api/batch/v1': {
    JobSpec: ['backoffLimit template', 317],
  },
  'k8s.io/api/networking/v1': {
    IngressSpec: ['rules tls', 9],
    IngressTLS: ['hosts secretName', 1],
    NetworkPolicySpec: ['podSelector policyTypes', 17],
  },
  'k8s.io/api/policy/v1': {
    PodDisruptionBudgetSpec: ['maxUnavailable minAvailable', 4],
  },
  'k8s.io/api/rbac/v1': {
    PolicyRule: ['resources verbs', 2],
    Subject: ['apiGroup kind namespace', 1],
    RoleRef: ['apiGroup kind name', 1],
  },
};

export function outlineOf({ path, name }: Imported): Outline | undefined {
  const row = Object.hasOwn(OUTLINES, path) ? OUTLINES[path]?.[name] : undefined;
  return Array.isArray(row) ? { properties: row[0].split(' '), bytes: row[1] * 1000 } : undefined;
}
