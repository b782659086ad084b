apiVersion: apiextensions.k8s.io/v1beta1
kind: CustomResourceDefinition
metadata:
  name: proxies.config.openshift.io
spec:
  group: config.openshift.io
  scope: Cluster
  names: {plural: proxies, kind: Proxy}
  version: v1
  validation:
    openAPIV3Schema:
      type: object
      description: How the cluster reaches the outside world.
      properties:
        # The generator wrote out all of ObjectMeta.
        metadata:
          type: object
          properties:
            name: {type: string}
            namespace: {type: string}
            uid: {type: string}
        spec:
          type: object
          properties:
            httpProxy:
              type: string
              description: The proxy for plain HTTP requests.
            trustedCA:
              type: object
              description: A ConfigMap of certificates to trust.
              required: [name]
              properties:
                name: {type: string}
