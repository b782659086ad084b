apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
