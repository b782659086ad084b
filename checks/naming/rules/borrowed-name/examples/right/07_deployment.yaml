apiVersion: apps/v1
kind: Deployment
metadata:
  name: widget-operator
  namespace: openshift-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
spec:
  selector:
    matchLabels: {app: widget-operator}
  template:
    metadata:
      labels: {app: widget-operator}
    spec:
      containers:
      - name: operator
        image: example.com/widget-operator
