apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: widgets
  labels:
    app: widget
