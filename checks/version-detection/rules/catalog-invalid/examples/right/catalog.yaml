schema: olm.package
name: widget
defaultChannel: stable
---
schema: olm.channel
package: widget
name: stable
entries:
  - name: widget.v1.0.0
---
schema: olm.bundle
package: widget
name: widget.v1.0.0
image: example.com/widget-bundle:v1.0.0
properties:
  - type: olm.package
    value: { packageName: widget, version: 1.0.0 }
