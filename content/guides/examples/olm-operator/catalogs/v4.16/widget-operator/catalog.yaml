schema: olm.package
name: widget-operator
defaultChannel: stable
---
schema: olm.channel
package: widget-operator
name: stable
entries:
  - name: widget-operator.v1.0.0
  - name: widget-operator.v1.1.0
    replaces: widget-operator.v1.0.0
---
schema: olm.bundle
package: widget-operator
name: widget-operator.v1.0.0
image: registry.example.com/widget-operator-bundle:v1.0.0
properties:
  - type: olm.package
    value: { packageName: widget-operator, version: 1.0.0 }
  - type: olm.gvk
    value: { group: example.com, version: v1, kind: Widget }
  - type: olm.csv.metadata
    value:
      displayName: Widget Operator
      minKubeVersion: 1.29.0
      installModes:
        - { type: AllNamespaces, supported: true }
---
schema: olm.bundle
package: widget-operator
name: widget-operator.v1.1.0
image: registry.example.com/widget-operator-bundle:v1.1.0
properties:
  - type: olm.package
    value: { packageName: widget-operator, version: 1.1.0 }
  - type: olm.gvk
    value: { group: example.com, version: v1, kind: Widget }
  - type: olm.csv.metadata
    value:
      displayName: Widget Operator
      minKubeVersion: 1.29.0
      installModes:
        - { type: AllNamespaces, supported: true }
