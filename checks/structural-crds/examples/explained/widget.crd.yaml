apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: A widget that the operator keeps running.
        properties:
          spec:
            type: object
            description: What the widget should be like.
            required: [size]
            properties:
              size:
                type: integer
                description: How many copies to run.
              mode:
                type: string
                description: Whether the operator manages it.
                enum: [Managed, Removed]
              ports:
                type: array
                description: Where it listens.
                items:
                  type: object
                  required: [port]
                  properties:
                    name: {type: string}
                    port: {x-kubernetes-int-or-string: true}
              nodeSelector:
                type: object
                additionalProperties: {type: string}
