apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata:
  name: widget-operator
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app: widget-operator
