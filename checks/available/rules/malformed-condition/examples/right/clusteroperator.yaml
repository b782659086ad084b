apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: widget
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
