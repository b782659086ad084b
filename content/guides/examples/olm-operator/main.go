// The widget operator publishes the Service that each Widget names.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/clientcmd"
)

var widgets = schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "widgets"}

func main() {
	kubeconfig := flag.String("kubeconfig", "", "needed only outside a cluster")
	flag.Parse()
	config, err := clientcmd.BuildConfigFromFlags("", *kubeconfig)
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	client := dynamic.NewForConfigOrDie(config)
	apis := discovery.NewDiscoveryClientForConfigOrDie(config)

	// The platform is worth a line in the log. Behaviour depends on the APIs alone.
	if openShift, err := isOpenShift(apis); err == nil {
		log.Printf("running on OpenShift: %t", openShift)
	}
	// Polling keeps the example short. A larger operator watches, with informers.
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		if err := sync(ctx, client, apis); err != nil {
			log.Print(err)
		}
	}, 10*time.Second)
}

func sync(ctx context.Context, client dynamic.Interface, apis discovery.DiscoveryInterface) error {
	// Asked on every pass, since an API can be added while the operator runs.
	hasRoutes, err := serves(apis, "route.openshift.io/v1", "Route")
	if err != nil {
		return err
	}
	list, err := client.Resource(widgets).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	var outdated []string
	var failures []error
	for _, widget := range list.Items {
		backend, _, _ := unstructured.NestedString(widget.Object, "spec", "backend")
		deprecated, _, _ := unstructured.NestedString(widget.Object, "spec", "service")
		if backend == "" && deprecated != "" {
			outdated = append(outdated, widget.GetNamespace()+"/"+widget.GetName())
		}
		if service := cmp.Or(backend, deprecated); service != "" {
			failures = append(failures, publish(ctx, client, widget, service, hasRoutes))
		}
	}
	return errors.Join(append(failures, tellOLM(ctx, client, upgradeable(outdated)))...)
}
