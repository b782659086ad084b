apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: openshift-widget
  annotations:
    release.openshift.io/delete: "true"
