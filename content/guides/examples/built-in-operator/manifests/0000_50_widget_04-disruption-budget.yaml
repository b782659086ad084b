# An update drains every node. This keeps one pod of the operand up meanwhile, so that Available stays True.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: widget-server
  namespace: openshift-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app: widget-server
