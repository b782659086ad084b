apiVersion: v1
kind: Namespace
metadata:
  name: widget-operator
  annotations:
    example.com/team: “storage”
