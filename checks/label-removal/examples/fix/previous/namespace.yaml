apiVersion: v1
kind: Namespace
metadata:
  name: openshift-apiserver-operator
  labels:
    openshift.io/cluster-monitoring: "true"
    openshift.io/run-level: "0"
