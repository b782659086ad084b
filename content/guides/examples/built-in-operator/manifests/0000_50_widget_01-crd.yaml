apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.operator.openshift.io
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    capability.openshift.io/name: Console
spec:
  group: operator.openshift.io
  names:
    kind: Widget
    plural: widgets
  scope: Cluster
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
      schema:
        openAPIV3Schema:
          description: Widget holds the settings of the widget operator, which reads the one named cluster.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              properties:
                managementState:
                  description: Managed runs the widget server. Removed deletes it.
                  type: string
                  enum: [Managed, Removed]
                  default: Managed
            status:
              description: Written only when the operator reports through library-go.
              type: object
              properties:
                readyReplicas: { type: integer, format: int32 }
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items:
                    type: object
                    required: [type, status]
                    properties:
                      type: { type: string }
                      status: { type: string }
                      reason: { type: string }
                      message: { type: string }
                      lastTransitionTime: { type: string, format: date-time }
