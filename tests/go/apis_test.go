package platform

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/fake"
	"k8s.io/client-go/rest"
	clienttesting "k8s.io/client-go/testing"
)

var (
	route = schema.GroupVersionKind{Group: "route.openshift.io", Version: "v1", Kind: "Route"}
	pod   = schema.GroupVersionKind{Version: "v1", Kind: "Pod"}
)

func serving(apis ...schema.GroupVersionKind) *fake.FakeDiscovery {
	client := &fake.FakeDiscovery{Fake: &clienttesting.Fake{}}
	for _, api := range apis {
		client.Resources = append(client.Resources, &metav1.APIResourceList{
			GroupVersion: api.GroupVersion().String(),
			APIResources: []metav1.APIResource{{Kind: api.Kind}},
		})
	}
	return client
}

func expect(t *testing.T, client discovery.DiscoveryInterface, apis []schema.GroupVersionKind, fails bool, want ...schema.GroupVersionKind) {
	t.Helper()
	missing, err := MissingAPIs(client, apis)
	if (err != nil) != fails || !slices.Equal(missing, want) {
		t.Fatalf("got %v, %v; want %v, failure %v", missing, err, want, fails)
	}
}

func TestPresent(t *testing.T) {
	expect(t, serving(route, pod), NeededAPIs, false)
}

func TestGroupAbsent(t *testing.T) {
	expect(t, serving(pod), NeededAPIs, false, route)
}

func TestKindAbsent(t *testing.T) {
	expect(t, serving(route, pod.GroupVersion().WithKind("Node")), NeededAPIs, false, pod)
}

func TestFailingIsNotAbsent(t *testing.T) {
	client := serving()
	client.PrependReactor("get", "resource", func(clienttesting.Action) (bool, runtime.Object, error) {
		return true, nil, errors.New("connection refused")
	})
	expect(t, client, NeededAPIs, true)
}

// The real client, against a server whose metrics API is down.
func TestPartialFailure(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/api/v1", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Write([]byte(`{"kind": "APIResourceList", "groupVersion": "v1", "resources": [{"name": "pods", "kind": "Pod"}]}`))
	})
	mux.HandleFunc("/apis/metrics.k8s.io/v1beta1", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusServiceUnavailable)
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	client := discovery.NewDiscoveryClientForConfigOrDie(&rest.Config{Host: server.URL})
	metrics := schema.GroupVersionKind{Group: "metrics.k8s.io", Version: "v1beta1", Kind: "PodMetrics"}
	expect(t, client, NeededAPIs, false, route)
	expect(t, client, []schema.GroupVersionKind{metrics, pod, route}, true, route)
}
