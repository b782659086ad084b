- id: label-still-there-after-upgrade
  see: A label or annotation removed from the manifest is still there after an upgrade, but not on a fresh install
  bug: "yes"
  answer: In the manifest, not in the applier. The CVO and library-go keep keys that a manifest leaves out.
  todo: Under the CVO, keep the key with the value `""`. Under library-go, write `key-`.
  clause: dropping-is-not-removing
- id: run-level-still-set
  see: An upgraded cluster's namespace still has `openshift.io/run-level`, and its pods get no SCC
  bug: depends
  answer: With `"0"` or `"1"` that the manifest no longer sets, yes. With `""`, no, as that acts the same as no label.
  todo: Set the label to `""` in the manifest.
  clause: run-level
- id: name-part-must-consist
  see: "`name part must consist of alphanumeric characters` for a key that ends in `-`"
  bug: "yes"
  answer: The dash reached the API server. Only library-go reads it as a removal, and not when it creates a Deployment.
  todo: Take the dash out, and remove the key in your applier's own way.
  clause: trailing-dash
- id: label-edit-not-applied
  see: A new label on a ServiceMonitor, PrometheusRule or Secret never shows up on upgraded clusters
  bug: "no"
  answer: The CVO writes these kinds only when something outside `metadata` differs.
  todo: Ship the label together with a change to the object's body.
  clause: ignored-edits
- id: other-labels-vanished
  see: Labels set by another controller vanished after `oc apply`
  bug: "yes"
  answer: The manifest lost its whole `labels` map, so kubectl deleted the map with all that was in it.
  todo: "Keep `labels: {}` in the manifest."
  clause: foreign-keys
- id: selector-field-is-immutable
  see: "`spec.selector: Invalid value` and `field is immutable` on an upgrade"
  bug: "yes"
  answer: The manifest changed a selector, which is fixed when the object is created.
  todo: Restore the selector, or ship the object under a new name.
  clause: selectors
- id: apply-failed-with-conflict
  see: "`Apply failed with 1 conflict` on `.metadata.labels`"
  bug: depends
  answer: Another manager has set that key to another value. It is a bug if two controllers both mean to own it.
  todo: Leave the key to its owner, or take it back with `--force-conflicts`.
  clause: field-ownership
- id: cannot-unmarshal-number
  see: "`cannot unmarshal number into Go struct field ObjectMeta.metadata.labels of type string`"
  bug: "yes"
  answer: A label's value is an unquoted number. With `bool`, it is a word such as `true` or `yes`.
  todo: Put the value in quotes.
  clause: valid-keys-and-values
- id: null-label-is-empty
  see: A label set to `null` is still on the object, with an empty value
  bug: "no"
  answer: Every applier but client-side `kubectl apply` stores null as `""`.
  todo: Remove the key in your applier's own way.
  clause: null-is-not-removal
