apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: widgets
  annotations:
    owner: Storage Team
