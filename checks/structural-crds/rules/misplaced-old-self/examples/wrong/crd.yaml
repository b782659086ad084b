apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: caches.example.com
spec:
  group: example.com
  names: {kind: Cache, plural: caches}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                volumes:
                  type: array
                  maxItems: 16
                  items:
                    type: object
                    required: [name, size]
                    properties:
                      name: {type: string}
                      size: {type: integer}
                    x-kubernetes-validations:
                      - rule: self.size >= oldSelf.size
                        message: a volume cannot shrink
