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
                minReplicas: {type: integer, default: 1}
                maxReplicas: {type: integer}
              x-kubernetes-validations:
                - rule: >-
                    !has(self.maxReplicas) ||
                    self.minReplicas <= self.maxReplicas
                  message: minReplicas may not exceed maxReplicas
