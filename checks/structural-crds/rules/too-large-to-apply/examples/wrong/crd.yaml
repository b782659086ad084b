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
        properties:
          spec:
            type: object
            properties:
              api: &pod
                type: object
                properties:
                  main: &container
                    type: object
                    properties:
                      image: &field
                        type: string
                        description: >-
                          A generated CRD repeats the documentation of every Go type at every
                          place where the type is used, because its schema has no references.
                          A few pod templates in a few versions are enough to pass the limit.
                          Here YAML aliases do the repeating, so that the example stays short:
                          kubectl writes each one out in full before it sends the manifest,
                          and then adds a second copy of the whole as an annotation, to compare
                          the next manifest with. It is that copy which the server refuses. The
                          CRD itself is far below the size that the server would store, so the
                          same file installs with create, replace or server-side apply, and by
                          way of the Cluster Version Operator or an operator bundle.
                      command: *field
                      args: *field
                      env: *field
                      ports: *field
                      mounts: *field
                      probes: *field
                      limits: *field
                  init: *container
                  proxy: *container
                  metrics: *container
                  backup: *container
                  logs: *container
                  debug: *container
              worker: *pod
              scheduler: *pod
              gateway: *pod
              cache: *pod
              database: *pod
              console: *pod
