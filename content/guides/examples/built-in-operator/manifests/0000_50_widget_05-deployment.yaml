apiVersion: apps/v1
kind: Deployment
metadata:
  name: cluster-widget-operator
  namespace: openshift-widget-operator
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    capability.openshift.io/name: Console
spec:
  replicas: 1
  # The old and the new operator must never write the status at the same time.
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: cluster-widget-operator
  template:
    metadata:
      labels:
        app: cluster-widget-operator
    spec:
      serviceAccountName: cluster-widget-operator
      priorityClassName: system-cluster-critical
      nodeSelector:
        node-role.kubernetes.io/master: ""
      tolerations:
        - { key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule }
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: operator
          image: registry.example.com/openshift/cluster-widget-operator:latest
          env:
            - name: RELEASE_VERSION
              value: 0.0.1-snapshot
            - name: OPERAND_IMAGE
              value: registry.example.com/openshift/widget-server:latest
          resources:
            requests: { cpu: 10m, memory: 50Mi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
