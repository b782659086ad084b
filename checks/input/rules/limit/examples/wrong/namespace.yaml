apiVersion: v1
kind: Namespace
metadata: &metadata
  name: widget-operator
  labels: *metadata
