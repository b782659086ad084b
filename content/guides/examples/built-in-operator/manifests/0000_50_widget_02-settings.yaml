apiVersion: operator.openshift.io/v1
kind: Widget
metadata:
  name: cluster
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
    # Without this, the cluster-version operator would undo an administrator's changes.
    release.openshift.io/create-only: "true"
spec:
  managementState: Managed
