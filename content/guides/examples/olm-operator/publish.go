package main

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
)

var (
	routes    = schema.GroupVersionResource{Group: "route.openshift.io", Version: "v1", Resource: "routes"}
	ingresses = schema.GroupVersionResource{Group: "networking.k8s.io", Version: "v1", Resource: "ingresses"}
)

type fields = map[string]any

// publish makes a Service reachable from outside. What it creates is deleted with the Widget.
func publish(ctx context.Context, client dynamic.Interface, widget unstructured.Unstructured, service string, hasRoutes bool) error {
	resource, kind := ingresses, "Ingress"
	spec := fields{"defaultBackend": fields{"service": fields{"name": service, "port": fields{"name": "http"}}}}
	if hasRoutes {
		resource, kind = routes, "Route"
		spec = fields{"to": fields{"kind": "Service", "name": service}, "port": fields{"targetPort": "http"}}
	}
	object := &unstructured.Unstructured{Object: fields{"spec": spec}}
	object.SetGroupVersionKind(resource.GroupVersion().WithKind(kind))
	object.SetName(widget.GetName())
	object.SetOwnerReferences([]metav1.OwnerReference{
		{APIVersion: widget.GetAPIVersion(), Kind: widget.GetKind(), Name: widget.GetName(), UID: widget.GetUID()},
	})
	_, err := client.Resource(resource).Namespace(widget.GetNamespace()).
		Apply(ctx, widget.GetName(), object, metav1.ApplyOptions{FieldManager: "widget-operator", Force: true})
	return err
}
