package main

import (
	"context"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
)

// libraryGoReporter writes conditions to the Widget. library-go's status controller merges them into the ClusterOperator.
type libraryGoReporter struct {
	settings v1helpers.OperatorClient
	versions status.VersionGetter
}

func startLibraryGoReporter(ctx context.Context, config *rest.Config, client configclient.Interface) (reporter, error) {
	// The last two arguments are needed only for server-side apply of the Widget.
	settings, settingsInformers, err := genericoperatorclient.NewClusterScopedOperatorClient(
		clock.RealClock{}, config, settingsResource, settingsResource.GroupVersion().WithKind("Widget"), nil, nil)
	if err != nil {
		return nil, err
	}
	informers := configinformers.NewSharedInformerFactory(client, 10*time.Minute)
	versions := status.NewVersionGetter()
	controller := status.NewClusterOperatorStatusController(
		clusterOperatorName, relatedObjects,
		client.ConfigV1(), informers.Config().V1().ClusterOperators(),
		settings, versions,
		events.NewLoggingEventRecorder(clusterOperatorName, clock.RealClock{}), clock.RealClock{})

	settingsInformers.Start(ctx.Done())
	informers.Start(ctx.Done())
	settingsInformers.WaitForCacheSync(ctx.Done())
	go controller.Run(ctx, 1)
	return libraryGoReporter{settings, versions}, nil
}

func (l libraryGoReporter) publish(ctx context.Context, r report) error {
	var updates []v1helpers.UpdateStatusFunc
	for _, c := range r.conditions {
		updates = append(updates, v1helpers.UpdateConditionFn(operatorv1.OperatorCondition{
			// Conditions are merged by their ending: ServerAvailable counts towards Available.
			Type:    "Server" + string(c.Type),
			Status:  operatorv1.ConditionStatus(c.Status),
			Reason:  c.Reason,
			Message: c.Message,
		}))
	}
	if _, _, err := v1helpers.UpdateStatus(ctx, l.settings, updates...); err != nil {
		return err
	}
	if r.atReleaseVersion {
		l.versions.SetVersion("operator", releaseVersion)
	}
	return nil
}
