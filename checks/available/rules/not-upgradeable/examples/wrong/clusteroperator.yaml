apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: machine-config
status:
  conditions:
  - type: Available
    status: "True"
    lastTransitionTime: "2025-03-04T09:12:00Z"
  - type: Degraded
    status: "False"
    lastTransitionTime: "2025-03-04T09:12:00Z"
  - type: Upgradeable
    status: "False"
    reason: PoolUpdating
    message: Wait for the worker pool to finish
    lastTransitionTime: "2025-03-04T09:12:00Z"
  versions:
  - name: operator
    version: 4.18.5
