package main

import (
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
)

// serves tells whether the cluster has a kind. An error means "cannot tell", never "no".
func serves(client discovery.DiscoveryInterface, groupVersion, kind string) (bool, error) {
	list, err := client.ServerResourcesForGroupVersion(groupVersion)
	if apierrors.IsNotFound(err) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(list.APIResources, func(resource metav1.APIResource) bool {
		return resource.Kind == kind
	}), nil
}

// isOpenShift asks for a kind, because other clusters can serve a part of the group.
func isOpenShift(client discovery.DiscoveryInterface) (bool, error) {
	return serves(client, "config.openshift.io/v1", "ClusterVersion")
}
