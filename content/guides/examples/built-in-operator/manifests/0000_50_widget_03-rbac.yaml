apiVersion: v1
kind: ServiceAccount
metadata:
  name: cluster-widget-operator
  namespace: openshift-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: cluster-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
rules:
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators]
    verbs: [get, list, watch, create]
  - apiGroups: [config.openshift.io]
    resources: [clusteroperators/status]
    resourceNames: [widget]
    verbs: [update]
  - apiGroups: [operator.openshift.io]
    resources: [widgets]
    verbs: [get, list, watch]
  - apiGroups: [operator.openshift.io]
    resources: [widgets/status]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cluster-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-widget-operator }
subjects:
  - { kind: ServiceAccount, name: cluster-widget-operator, namespace: openshift-widget-operator }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: cluster-widget-operator
  namespace: openshift-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
rules:
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get, create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: cluster-widget-operator
  namespace: openshift-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: cluster-widget-operator }
subjects:
  - { kind: ServiceAccount, name: cluster-widget-operator, namespace: openshift-widget-operator }
