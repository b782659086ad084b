apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    capability.openshift.io/name: console
