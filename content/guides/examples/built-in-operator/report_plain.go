package main

import (
	"context"

	configv1 "github.com/openshift/api/config/v1"
	configv1client "github.com/openshift/client-go/config/clientset/versioned/typed/config/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// plainReporter writes the ClusterOperator itself.
type plainReporter struct {
	client configv1client.ClusterOperatorInterface
}

func (p plainReporter) publish(ctx context.Context, r report) error {
	live, err := p.client.Get(ctx, clusterOperatorName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		// The cluster-version operator creates it, but putting it back is our job.
		empty := &configv1.ClusterOperator{ObjectMeta: metav1.ObjectMeta{Name: clusterOperatorName}}
		live, err = p.client.Create(ctx, empty, metav1.CreateOptions{})
	}
	if err != nil {
		return err
	}

	updated := live.DeepCopy()
	updated.Status.RelatedObjects = relatedObjects
	updated.Status.Conditions = withTransitionTimes(r.conditions, live.Status.Conditions)
	if r.atReleaseVersion {
		updated.Status.Versions = []configv1.OperandVersion{{Name: "operator", Version: releaseVersion}}
	}
	if equality.Semantic.DeepEqual(live.Status, updated.Status) {
		return nil
	}
	_, err = p.client.UpdateStatus(ctx, updated, metav1.UpdateOptions{})
	return err
}

// withTransitionTimes moves a condition's time only when its status changes.
func withTransitionTimes(conditions, previous []condition) (timed []condition) {
	for _, next := range conditions {
		next.LastTransitionTime = metav1.Now()
		for _, old := range previous {
			if old.Type == next.Type && old.Status == next.Status {
				next.LastTransitionTime = old.LastTransitionTime
			}
		}
		timed = append(timed, next)
	}
	return timed
}
