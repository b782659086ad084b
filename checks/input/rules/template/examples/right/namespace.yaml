apiVersion: v1
kind: Namespace
metadata:
  name: widget-operator
  labels:
    team: "storage"
    tier: backend
