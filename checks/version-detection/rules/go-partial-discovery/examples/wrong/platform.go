package platform

func hasRoutes(client discovery.DiscoveryInterface) (bool, error) {
	_, lists, err := client.ServerGroupsAndResources()
	if err != nil {
		return false, err
	}
	return serves(lists, "route.openshift.io/v1", "Route"), nil
}
