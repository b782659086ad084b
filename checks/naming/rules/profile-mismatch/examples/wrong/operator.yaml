apiVersion: v1
kind: ServiceAccount
metadata:
  name: widget-operator
  namespace: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: widget-operator
  namespace: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
spec:
  selector:
    matchLabels: { app: widget-operator }
  template:
    metadata:
      labels: { app: widget-operator }
    spec:
      serviceAccountName: widget-operator
      containers:
        - name: operator
          image: example.com/widget-operator
