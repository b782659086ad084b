apiVersion: operator.openshift.io/v1
kind: Console
metadata:
  name: cluster
spec:
  managementState: Removed
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: console
status:
  conditions:
  - type: Available
    status: "True"
    reason: Removed
    lastTransitionTime: "2025-03-04T09:12:00Z"
  - type: Degraded
    status: "False"
    lastTransitionTime: "2025-03-04T09:12:00Z"
  versions:
  - name: operator
    version: 4.18.5
