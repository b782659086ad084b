apiVersion: v1
kind: Namespace
metadata:
  name: openshift-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
