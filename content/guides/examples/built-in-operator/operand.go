package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configv1client "github.com/openshift/client-go/config/clientset/versioned/typed/config/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	appsapply "k8s.io/client-go/applyconfigurations/apps/v1"
	coreapply "k8s.io/client-go/applyconfigurations/core/v1"
	metaapply "k8s.io/client-go/applyconfigurations/meta/v1"
	"k8s.io/client-go/dynamic"
	appsclient "k8s.io/client-go/kubernetes/typed/apps/v1"
)

const (
	operandName = "widget-server"
	replicas    = 2
)

// operand is what this operator runs: the Deployment of the widget server.
type operand struct {
	settings         dynamic.ResourceInterface
	deployments      appsclient.DeploymentInterface
	clusterOperators configv1client.ClusterOperatorInterface
	problemSince     time.Time
}

// observation is what one pass saw.
type observation struct {
	managementState operatorv1.ManagementState
	availablePods   int32
	// problem is nil once the operand is as it should be: all its pods new and available, or all gone.
	problem    error
	problemAge time.Duration
	// versionReported is true if the ClusterOperator already shows this release's version.
	versionReported bool
}

// sync moves the operand towards its settings. It returns an error only if it could not look.
func (o *operand) sync(ctx context.Context) (seen observation, err error) {
	settings, err := o.settings.Get(ctx, "cluster", metav1.GetOptions{})
	if err != nil {
		return seen, err
	}
	state, _, _ := unstructured.NestedString(settings.Object, "spec", "managementState")
	seen.managementState = operatorv1.ManagementState(state)
	wanted := int32(replicas)
	if seen.managementState == operatorv1.Removed {
		wanted, seen.problem = 0, o.remove(ctx)
	} else {
		seen.problem = o.apply(ctx)
	}

	deployment, err := o.deployments.Get(ctx, operandName, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return seen, err
	}
	pods := deployment.Status
	seen.availablePods = pods.AvailableReplicas
	rolledOut := pods.ObservedGeneration == deployment.Generation &&
		pods.Replicas == wanted && pods.UpdatedReplicas == wanted && pods.AvailableReplicas == wanted
	if seen.problem == nil && !rolledOut {
		seen.problem = fmt.Errorf("it should have %d pods, and has %d available and %d up to date",
			wanted, pods.AvailableReplicas, pods.UpdatedReplicas)
	}
	if seen.problem == nil || o.problemSince.IsZero() {
		o.problemSince = time.Now()
	}
	seen.problemAge = time.Since(o.problemSince)

	clusterOperator, err := o.clusterOperators.Get(ctx, clusterOperatorName, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return seen, err
	}
	seen.versionReported = slices.Contains(clusterOperator.Status.Versions,
		configv1.OperandVersion{Name: "operator", Version: releaseVersion})
	return seen, nil
}

func (o *operand) apply(ctx context.Context) error {
	// A selector can never change, so these labels hold no version.
	labels := map[string]string{"app": operandName}
	container := coreapply.Container().WithName("server").WithImage(os.Getenv("OPERAND_IMAGE"))
	deployment := appsapply.Deployment(operandName, namespace).WithSpec(appsapply.DeploymentSpec().
		WithReplicas(replicas).
		WithSelector(metaapply.LabelSelector().WithMatchLabels(labels)).
		WithTemplate(coreapply.PodTemplateSpec().WithLabels(labels).
			WithSpec(coreapply.PodSpec().WithContainers(container))))
	_, err := o.deployments.Apply(ctx, deployment, metav1.ApplyOptions{FieldManager: "cluster-widget-operator", Force: true})
	return err
}

func (o *operand) remove(ctx context.Context) error {
	if err := o.deployments.Delete(ctx, operandName, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
		return err
	}
	return nil
}
