package platform

func supported(mapper meta.RESTMapper) (bool, error) {
	ingress := schema.GroupKind{Group: "networking.k8s.io", Kind: "Ingress"}
	_, err := mapper.RESTMapping(ingress, "v1")
	if meta.IsNoMatchError(err) {
		return false, nil
	}
	return err == nil, err
}
