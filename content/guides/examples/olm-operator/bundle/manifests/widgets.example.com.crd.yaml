apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.example.com
spec:
  group: example.com
  names:
    kind: Widget
    plural: widgets
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          description: Widget publishes a Service outside the cluster.
          type: object
          required: [spec]
          properties:
            spec:
              type: object
              properties:
                backend:
                  description: The Service to publish. It needs a port named http.
                  type: string
                  maxLength: 63
                service:
                  description: Deprecated, and ignored from version 1.2. Use backend.
                  type: string
                  maxLength: 63
