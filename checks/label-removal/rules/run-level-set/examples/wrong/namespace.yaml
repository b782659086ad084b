apiVersion: v1
kind: Namespace
metadata:
  name: widget-operator
  labels:
    openshift.io/run-level: "1"
