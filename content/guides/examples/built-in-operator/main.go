// The widget operator runs the widget server, and reports on it in the ClusterOperator "widget".
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
)

const (
	// This must equal the name in the ClusterOperator's manifest.
	clusterOperatorName = "widget"
	namespace           = "openshift-widget-operator"
)

var (
	releaseVersion   = os.Getenv("RELEASE_VERSION")
	settingsResource = schema.GroupVersionResource{Group: "operator.openshift.io", Version: "v1", Resource: "widgets"}
	relatedObjects   = []configv1.ObjectReference{
		{Resource: "namespaces", Name: namespace},
		{Group: "operator.openshift.io", Resource: "widgets", Name: "cluster"},
	}
)

// A reporter publishes a report. There are two, to show both ways. Keep one.
type reporter interface {
	publish(ctx context.Context, r report) error
}

func main() {
	kubeconfig := flag.String("kubeconfig", "", "needed only outside a cluster")
	useLibraryGo := flag.Bool("library-go", false, "report through library-go's status controller")
	flag.Parse()
	if releaseVersion == "" {
		log.Fatal("RELEASE_VERSION is not set")
	}
	config, err := clientcmd.BuildConfigFromFlags("", *kubeconfig)
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	configClient := configclient.NewForConfigOrDie(config)
	var status reporter = plainReporter{configClient.ConfigV1().ClusterOperators()}
	if *useLibraryGo {
		if status, err = startLibraryGoReporter(ctx, config, configClient); err != nil {
			log.Fatal(err)
		}
	}
	server := operand{
		settings:         dynamic.NewForConfigOrDie(config).Resource(settingsResource),
		deployments:      kubernetes.NewForConfigOrDie(config).AppsV1().Deployments(namespace),
		clusterOperators: configClient.ConfigV1().ClusterOperators(),
	}

	// Polling keeps the example short. A larger operator watches, with informers.
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		seen, err := server.sync(ctx)
		if err == nil {
			err = status.publish(ctx, assess(seen))
		}
		if err != nil {
			// The last report stands. One failed request says nothing about the operand's health.
			log.Print(err)
		}
	}, 10*time.Second)
}
