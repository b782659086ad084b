apiVersion: v1
kind: Namespace
metadata:
  name: widget-operator
  labels:
    openshift.io/cluster-monitoring: "true"
    openshift.io/run-level: ""
