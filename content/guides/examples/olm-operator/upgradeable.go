package main

import (
	"context"
	"os"
	"strings"

	operatorsv2 "github.com/operator-framework/api/pkg/operators/v2"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
)

func upgradeable(outdated []string) metav1.Condition {
	if len(outdated) > 0 {
		return metav1.Condition{
			Type:    operatorsv2.Upgradeable,
			Status:  metav1.ConditionFalse,
			Reason:  "DeprecatedField",
			Message: "Rename spec.service to spec.backend in these Widgets: " + strings.Join(outdated, ", "),
		}
	}
	return metav1.Condition{
		Type:    operatorsv2.Upgradeable,
		Status:  metav1.ConditionTrue,
		Reason:  "AsExpected",
		Message: "No Widget uses a deprecated field",
	}
}

// tellOLM sets a condition in this operator's OperatorCondition.
func tellOLM(ctx context.Context, client dynamic.Interface, condition metav1.Condition) error {
	name := os.Getenv("OPERATOR_CONDITION_NAME")
	if name == "" {
		// OLM v1, or no OLM at all: nobody is listening.
		return nil
	}
	conditions := client.Resource(operatorsv2.GroupVersion.WithResource("operatorconditions")).
		Namespace(os.Getenv("POD_NAMESPACE"))
	object, err := conditions.Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	var ours operatorsv2.OperatorCondition
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &ours); err != nil {
		return err
	}
	// The operator writes the spec. OLM copies it to the status.
	if !meta.SetStatusCondition(&ours.Spec.Conditions, condition) {
		return nil
	}
	if object.Object, err = runtime.DefaultUnstructuredConverter.ToUnstructured(&ours); err != nil {
		return err
	}
	_, err = conditions.Update(ctx, object, metav1.UpdateOptions{})
	return err
}
