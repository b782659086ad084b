apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
spec: {}
status:
  versions:
    - name: operator
      version: 0.0.1-snapshot
  relatedObjects:
    - { group: "", resource: namespaces, name: openshift-widget-operator }
    - { group: operator.openshift.io, resource: widgets, name: cluster }
