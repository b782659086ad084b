apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widget-operator.v1.1.0
spec:
  displayName: Widget Operator
  description: Publishes a Service with a Route where the cluster has Routes, and with an Ingress elsewhere.
  provider:
    name: Example
  version: 1.1.0
  minKubeVersion: 1.29.0 # OpenShift 4.16
  nativeAPIs:
    - { group: networking.k8s.io, version: v1, kind: Ingress }
  installModes:
    - { type: AllNamespaces, supported: true }
    - { type: OwnNamespace, supported: false }
    - { type: SingleNamespace, supported: false }
    - { type: MultiNamespace, supported: false }
  customresourcedefinitions:
    owned:
      - name: widgets.example.com
        version: v1
        kind: Widget
        displayName: Widget
        description: A Service to publish.
  install:
    strategy: deployment
    spec:
      clusterPermissions:
        - serviceAccountName: widget-operator
          rules:
            - apiGroups: [example.com]
              resources: [widgets]
              verbs: [list]
            - apiGroups: [networking.k8s.io]
              resources: [ingresses]
              verbs: [create, patch]
            - apiGroups: [route.openshift.io]
              resources: [routes]
              verbs: [create, patch]
      deployments:
        - name: widget-operator
          spec:
            replicas: 1
            selector:
              matchLabels:
                app: widget-operator
            template:
              metadata:
                labels:
                  app: widget-operator
              spec:
                serviceAccountName: widget-operator
                securityContext:
                  runAsNonRoot: true
                  seccompProfile: { type: RuntimeDefault }
                containers:
                  - name: operator
                    image: registry.example.com/widget-operator:v1.1.0
                    env:
                      - name: POD_NAMESPACE
                        valueFrom:
                          fieldRef: { fieldPath: metadata.namespace }
                    resources:
                      requests: { cpu: 10m, memory: 50Mi }
                    securityContext:
                      allowPrivilegeEscalation: false
                      capabilities: { drop: [ALL] }
