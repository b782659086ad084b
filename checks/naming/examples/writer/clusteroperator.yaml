apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: monitoring
  managedFields:
  - manager: cluster-version-operator
    fieldsV1: {"f:status": {"f:extension": {}}}
  - manager: operator
    fieldsV1: {"f:status": {"f:conditions": {}}}
status:
  conditions:
  - type: Available
    status: "True"
    lastTransitionTime: "2025-03-04T09:12:00Z"
  - type: Degraded
    status: "False"
    lastTransitionTime: "2025-03-04T09:12:00Z"
  versions:
  - name: operator
    version: 4.18.5
