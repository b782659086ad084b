metadata:
  name: widget-operator
  labels:
    team: "storage"
    tier: backend
