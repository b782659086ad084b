// A small repository with faults to make, as each editor's test makes them.
export const NAMESPACE_FILE = 'manifests/namespace.yaml';
export const LABEL = '    team: storage\n';
export const NAMESPACE = `apiVersion: v1
kind: Namespace
metadata:
  name: openshift-widget
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
  labels:
    openshift.io/cluster-monitoring: "true"
${LABEL}`;

export const TYPES_FILE = 'api/v1/widget_types.go';
export const MARKER = '+kubebuilder:validation:Minimum=1';
export const MISSPELT_MARKER = '+kubebuilder:validation:Minimun=1';
export const TYPES = `// +groupName=example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:object:root=true
type Widget struct {
	metav1.TypeMeta   \`json:",inline"\`
	metav1.ObjectMeta \`json:"metadata,omitempty"\`
	Spec              WidgetSpec \`json:"spec"\`
}

type WidgetSpec struct {
	// ${MARKER}
	Size int32 \`json:"size"\`
}
`;

export const OPERATOR = { [NAMESPACE_FILE]: NAMESPACE, [TYPES_FILE]: TYPES };

export const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gadgets.example.com
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Gadget, plural: gadgets}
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
              size:
                type: integer
                maximum: 10
              tags:
                type: array
                maxItems: 100
                items: {type: string, maxLength: 10000}
                x-kubernetes-validations:
                - message: Tags are lower case.
                  rule: |
                    self.all(tag,
                      tag.matches('^[a-z]+$'))
`;
export const SAMPLE = 'apiVersion: example.com/v1\nkind: Gadget\nmetadata:\n  name: small\nspec:\n  size: 5\n';
