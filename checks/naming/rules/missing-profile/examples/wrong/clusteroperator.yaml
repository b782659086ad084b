apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: widget
status:
  versions:
  - name: operator
    version: 0.0.1-snapshot
