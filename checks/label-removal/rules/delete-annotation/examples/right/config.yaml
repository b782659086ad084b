apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: widgets
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    release.openshift.io/delete: "true"
