apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: widgets
  labels:
    release: 4.10
    canary: yes
