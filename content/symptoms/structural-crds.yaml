- id: oc-explain-empty
  see: "`oc explain` prints `DESCRIPTION: <empty>` and no fields"
  bug: "yes"
  answer: The operator's CRD is not published. Its schema is not structural or, on OpenShift 4.8 and earlier, `preserveUnknownFields` is not false.
  todo: Paste the output of `oc get crd <name> -o yaml` into the validator, and file the bug against the operator that ships the CRD.
  clause: explain
- id: type-required-value
  see: "`type: Required value: must not be empty for specified object fields`"
  bug: "yes"
  answer: A field in the CRD's schema has no `type`. The path starts with `spec.validation` even though a v1 file has no such key.
  todo: Add the type, or `x-kubernetes-preserve-unknown-fields` for a value of any shape.
  clause: structural
- id: non-structural-schema-condition
  see: A CRD has the condition `NonStructuralSchema=True`
  bug: "yes"
  answer: It was first created as v1beta1. Its schema is not structural, or it still has `preserveUnknownFields` set to true.
  todo: Mend the paths in the condition's message, and set the flag to false in the manifest.
  clause: explain
- id: metadata-implicitly-specified
  see: "`must not specify anything other than name and generateName, but metadata is implicitly specified`"
  bug: "yes"
  answer: The schema describes the resource's own `metadata`. Even a description is too much.
  todo: Leave only its type, or generate the CRD again with a current controller-gen.
  clause: structural
- id: no-matches-for-crd-v1beta1
  see: '`no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"`'
  bug: depends
  answer: OpenShift 4.9 and later do not serve v1beta1. It is a bug if the operator claims to support those releases.
  todo: Convert the CRD to v1 with the validator's fix, and check what pruning will drop.
  clause: v1beta1
- id: crd-annotations-too-long
  see: "`metadata.annotations: Too long: must have at most 262144 bytes` when applying a CRD"
  bug: "no"
  answer: The CRD is sound. Client-side apply copies it into an annotation, and the copy is too large.
  todo: Use `oc apply --server-side`, or `oc create`.
  clause: size
- id: must-be-false-to-use-defaults
  see: "`spec.preserveUnknownFields: Invalid value: true: must be false in order to use defaults in the schema`"
  bug: "yes"
  answer: The CRD on this cluster was first created as v1beta1, and the new manifest does not reset the flag. New clusters never show it.
  todo: Write the flag into the manifest as false.
  clause: updates
- id: template-labels-vanish
  see: Labels and annotations under a template's `metadata` vanish from a custom resource
  bug: "yes"
  answer: The CRD declares that `metadata` with no properties, so the server prunes all of it.
  todo: Generate the CRD with `crd:generateEmbeddedObjectMeta=true`.
  clause: pruning
- id: ref-is-not-supported
  see: "`$ref: Forbidden: $ref is not supported`"
  bug: "no"
  answer: That is a limit of Kubernetes. A CRD's schema has no references, so it cannot describe a recursive type.
  todo: Write the schema out, and end a recursion with `x-kubernetes-preserve-unknown-fields`.
  clause: keywords
- id: unknown-field-in-resource
  see: '`Warning: unknown field "spec.…"`, or a field of a custom resource is gone after it is applied'
  bug: depends
  answer: The CRD on the cluster does not declare that field, so the server drops it. It is the operator's bug only if its Go type has the field and its CRD was not regenerated.
  todo: Check the field's spelling and indentation with `oc explain`, then that the installed CRD is the current one.
  clause: pruning
- id: default-not-applied
  see: A field has a `default` in the CRD, but is missing from the stored resource
  bug: "no"
  answer: A default is filled in only where the field's parent exists.
  todo: "Give each optional parent `default: {}`."
  clause: defaults
- id: cel-undefined-field
  see: "`compilation failed: ERROR: <input>:1:5: undefined field`"
  bug: "yes"
  answer: A CEL rule in the CRD names a field that its node does not declare. Rules use JSON names, not Go names, and see only `name` and `generateName` under `metadata`.
  todo: Paste the CRD into the validator for the place and the likely name.
  clause: cel
- id: cel-cost-exceeds-budget
  see: "`Forbidden: estimated rule cost exceeds budget by factor of`"
  bug: "yes"
  answer: A CEL rule in the CRD could be too dear on the largest value that the schema allows.
  todo: Add `maxItems`, `maxProperties` or `maxLength` to what the rule loops over, and to the lists above it.
  clause: cel
- id: cel-no-such-key
  see: "`no such key: … evaluating rule`"
  bug: depends
  answer: A CEL rule read a field that the resource does not set. If the field is optional, that is a bug in the rule.
  todo: Guard the read with `has(self.field)`, or make the field required.
  clause: cel
