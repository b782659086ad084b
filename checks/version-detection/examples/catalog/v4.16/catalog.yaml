schema: olm.package
name: widget
defaultChannel: stable
---
schema: olm.channel
package: widget
name: stable
entries:
  - name: widget.v1.0.0
  - name: widget.v1.1.0
    replaces: widget.v1.0.0
  - name: widget.v1.1.1
    replaces: widget.v1.0.0
    skips: [widget.v1.1.0]
  - name: widget.v1.2.0
    replaces: widget.v1.1.1
---
schema: olm.channel
package: widget
name: fast
entries:
  - name: widget.v1.1.1
  - name: widget.v1.2.0
    replaces: widget.v1.1.1
  - name: widget.v1.3.0
    replaces: widget.v1.2.0
---
schema: olm.bundle
package: widget
name: widget.v1.0.0
image: example.com/widget-bundle:v1.0.0
properties:
  - type: olm.package
    value: { packageName: widget, version: 1.0.0 }
---
schema: olm.bundle
package: widget
name: widget.v1.1.0
image: example.com/widget-bundle:v1.1.0
properties:
  - type: olm.package
    value: { packageName: widget, version: 1.1.0 }
---
schema: olm.bundle
package: widget
name: widget.v1.1.1
image: example.com/widget-bundle:v1.1.1
properties:
  - type: olm.package
    value: { packageName: widget, version: 1.1.1 }
---
schema: olm.bundle
package: widget
name: widget.v1.2.0
image: example.com/widget-bundle:v1.2.0
properties:
  - type: olm.package
    value: { packageName: widget, version: 1.2.0 }
---
schema: olm.bundle
package: widget
name: widget.v1.3.0
image: example.com/widget-bundle:v1.3.0
properties:
  - type: olm.package
    value: { packageName: widget, version: 1.3.0 }
  - type: olm.csv.metadata
    value: { minKubeVersion: 1.31.0 }
