apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: openshift-widget
  annotations:
    include.release.openshift.io/ibm-cloud-managed: "true"
    release.openshift.io/delete: "true"
