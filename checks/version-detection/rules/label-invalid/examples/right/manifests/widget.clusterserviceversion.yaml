apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widget-operator.v1.2.0
spec:
  version: 1.2.0
  minKubeVersion: 1.25.0
