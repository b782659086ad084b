// +groupName=example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

type WidgetSpec struct {
	Paused bool `json:"paused"`
}

// +kubebuilder:object:root=true
// +kubebuilder:printcolumn:name=Paused,type=bool,JSONPath=`.spec.paused`
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}
