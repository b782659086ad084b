// +groupName=example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// WidgetSpec is the desired state.
type WidgetSpec struct {
	// Replicas is the number of copies to run.
	// +kubebuilder:default=1
	// +kubebuilder:validation:Maximum=10
	Replicas int32 `json:"replicas,omitempty"`

	// Ports are the ports to open.
	// +listType=map
	// +listMapKey=name
	Ports []Port `json:"ports,omitempty"`
}

type Port struct {
	Name string `json:"name"`
}

// Widget runs copies of a server.
// +kubebuilder:object:root=true
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}
