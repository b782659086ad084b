apiVersion: v1
kind: Namespace
metadata:
  name: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: widget-operator
  namespace: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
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
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-dashboard
  namespace: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    capability.openshift.io/name: Console
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-preview
  namespace: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    release.openshift.io/feature-set: TechPreviewNoUpgrade
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: widget-config
  namespace: openshift-widget
