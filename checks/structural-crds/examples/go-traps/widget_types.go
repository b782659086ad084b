// +groupName=example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:validation:XValidation:rule="self.replica > 0"
type WidgetSpec struct {
	// +kubebuilder:validation:Pattern=`^(?!kube-)[a-z-]+$`
	Namespace string `json:"namespace"`

	// +kubebuilder:validation:maximum=10
	Replicas int32 `json:"replicas"`

	// +listType=map
	Ports []Port `json:"ports,omitempty"`
}

type Port struct {
	Name string `json:"name"`
}

// +kubebuilder:object:root=true
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}
