apiVersion: v1
kind: Namespace
metadata:
  name: widget-operator
  labels: &labels
    team: storage
  annotations: *labels
