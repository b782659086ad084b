package platform

func isOpenShift(client discovery.DiscoveryInterface) (bool, error) {
	list, err := client.ServerGroups()
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(list.Groups, func(g metav1.APIGroup) bool {
		return g.Name == "config.openshift.io"
	}), nil
}
