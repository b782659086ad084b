apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: widgets
  labels:
    app: widget
    tier: batch
  managedFields:
    - manager: kubectl
      operation: Apply
      fieldsV1: { f:metadata: { f:labels: { f:app: {} } } }
    - manager: tier-controller
      operation: Update
      fieldsV1: { f:metadata: { f:labels: { f:tier: {} } } }
