apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: widget
  namespace: widgets
  labels:
    team: network
spec:
  selector: {}
  endpoints:
    - port: metrics
      interval: 30s
