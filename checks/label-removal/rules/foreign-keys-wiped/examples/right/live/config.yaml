apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: widgets
  labels:
    tier: web
    backup.example.com/schedule: daily
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: '{"metadata":{"labels":{"tier":"web"}}}'
