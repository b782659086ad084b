- id: oc-explain-empty
  see: "`oc explain` prints `<empty>` and no fields"
  bug: "yes"
  answer: The CRD’s schema is not structural. Or, up to OpenShift 4.8, its `preserveUnknownFields` is not false.
  todo: Check the output of `oc get crd NAME -o yaml`, and file a bug against the operator.
  clause: explain
  common: true
  messages:
    - "DESCRIPTION: <empty>"

- id: type-required-value
  see: "`type: Required value: must not be empty`"
  bug: "yes"
  answer: A field in the CRD’s schema has no `type`.
  todo: Add one. The message’s `spec.validation` means `spec.versions[].schema` in your file.
  clause: structural
  common: true
  messages:
    - "type: Required value: must not be empty"

- id: unknown-field-in-resource
  see: "A custom resource loses a field, or `Warning: unknown field`"
  bug: "depends"
  answer: The CRD on the cluster does not declare that field, so the API server drops it from the custom resource. It is the operator’s bug if its Go type has the field and its CRD was not regenerated.
  todo: Check the spelling and indentation against `oc explain`. Then check that the installed CRD is the current one.
  clause: pruning
  common: true
  messages:
    - "Warning: unknown field"
    - "strict decoding error: unknown field"

- id: field-not-declared
  see: "`field not declared in schema` for a CRD"
  bug: "yes"
  answer: The CRD has a key that is not a schema keyword. Usually a field is indented wrongly, beside `properties` and not under it. Server-side apply refuses that even with `--validate=false`.
  todo: Fix the spelling or indentation at the path in the message.
  clause: decoding
  messages:
    - openAPIV3Schema … field not declared in schema
    - unknown field … openAPIV3Schema
    - unknown field … JSONSchemaProps

- id: cel-cost-exceeds-budget
  see: "`estimated rule cost exceeds budget`"
  bug: "yes"
  answer: A validation rule in the CRD would cost too much on the largest value that the schema allows.
  todo: Add `maxItems`, `maxProperties` or `maxLength` to what the rule reads, and to the lists above it. The checker finds the ones that matter.
  clause: cost-limit
  messages:
    - estimated rule cost … exceeds budget
    - estimated messageExpression cost exceeds budget
    - contributed to estimated rule cost total

- id: cel-undeclared-reference
  see: "`undeclared reference to 'isCIDR'`"
  bug: "depends"
  answer: A validation rule calls a function that this cluster does not know. `isCIDR`, for one, needs OpenShift 4.18. It is a bug if the name is misspelt, or the operator claims to support this release.
  todo: Update the cluster, or write the rule without that function.
  clause: older-releases
  messages:
    - undeclared reference to

- id: stored-version-dropped
  see: "`was previously a storage version`, or `risk of data loss`"
  bug: "yes"
  answer: The new CRD drops a version in which objects may still be stored. The API server refuses that, and so does OLM.
  todo: Keep the version, with its schema, until the objects are migrated and it is gone from `status.storedVersions`.
  clause: changing-a-crd
  messages:
    - was previously a storage version
    - status.storedVersions … Invalid value
    - risk of data loss updating

- id: new-schema-refuses-existing
  see: "`error validating existing CRs`"
  bug: "yes"
  answer: The operator’s new CRD refuses an object that the cluster already holds, so OLM stops the upgrade. A newly required field is one cause.
  todo: Make the field optional. Or fix the object that the message names, and then upgrade.
  clause: changing-a-crd
  messages:
    - error validating existing CRs
    - updated validation is too restrictive

- id: non-structural-schema-condition
  see: "`NonStructuralSchema=True`"
  bug: "yes"
  answer: The CRD was first created as v1beta1. Either its schema is not structural, or `preserveUnknownFields` is still true.
  todo: "Fix the paths that the condition’s message names, and set `preserveUnknownFields: false` in the manifest."
  clause: explain
  messages:
    - NonStructuralSchema

- id: metadata-implicitly-specified
  see: "`metadata is implicitly specified`"
  bug: "yes"
  answer: The CRD’s schema describes the resource’s own `metadata`, which belongs to the API server. Even a description is too much.
  todo: "Leave only `type: object` there, or regenerate the CRD with a current controller-gen."
  clause: structural
  messages:
    - metadata is implicitly specified

- id: no-matches-for-crd-v1beta1
  see: '`no matches for kind "CustomResourceDefinition"`'
  bug: "depends"
  answer: The CRD is written as `apiextensions.k8s.io/v1beta1`, which OpenShift 4.9 removed. It is a bug if the operator claims to support 4.9 or later.
  todo: Convert the CRD to v1 with the checker’s fix. Then check that the schema declares every field in use.
  clause: v1beta1
  messages:
    - no matches for kind CustomResourceDefinition

- id: crd-annotations-too-long
  see: "`metadata.annotations: Too long`"
  bug: "no"
  answer: The CRD is sound. `oc apply` copies it into an annotation, and the copy is over the limit of 262144 bytes.
  todo: Use `oc apply --server-side`, or `oc create`.
  clause: size
  messages:
    - "metadata.annotations: Too long"

- id: must-be-false-to-use-defaults
  see: "`must be false in order to use defaults`"
  bug: "yes"
  answer: This cluster first had the CRD as v1beta1, so `preserveUnknownFields` is still true there. The new manifest does not reset it. New clusters never show this.
  todo: "Write `preserveUnknownFields: false` in the manifest."
  clause: updates
  messages:
    - must be false in order to use defaults

- id: template-labels-vanish
  see: Labels in a custom resource’s template vanish
  bug: "yes"
  answer: The CRD declares the template’s `metadata` with no properties, so the API server drops all that is in it.
  todo: Regenerate the CRD with controller-gen’s option `crd:generateEmbeddedObjectMeta=true`.
  clause: pruning

- id: ref-is-not-supported
  see: "`$ref is not supported`"
  bug: "no"
  answer: That is a limit of Kubernetes. A CRD’s schema has no references, so a type cannot contain itself.
  todo: "Write the schema out in full. End a recursive type with `x-kubernetes-preserve-unknown-fields: true`."
  clause: keywords
  messages:
    - "$ref is not supported"

- id: default-not-applied
  see: A field’s `default` is not filled in
  bug: "no"
  answer: The API server fills in a default only where the field’s parent exists.
  todo: "Give each optional parent `default: {}`."
  clause: defaults

- id: cel-undefined-field
  see: "`compilation failed: … undefined field`"
  bug: "yes"
  answer: A validation rule names a field that the schema does not declare. Rules use JSON names, not Go names. Under `metadata` they see only `name` and `generateName`.
  todo: Paste the CRD into the checker, which shows the place and the likely name.
  clause: cel
  messages:
    - compilation failed … undefined field

- id: cel-no-such-key
  see: "`no such key: … evaluating rule`"
  bug: "depends"
  answer: A validation rule read a field that the resource does not set. If the field is optional, that is a bug in the rule.
  todo: Test for the field first with `has(self.field)`, or make it required.
  clause: cel
  messages:
    - no such key … evaluating rule
