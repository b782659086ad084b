apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: widgets
  annotations:
    release.openshift.io/delete: "True"
