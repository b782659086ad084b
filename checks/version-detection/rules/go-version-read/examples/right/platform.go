package platform

func clusterID(cv *configv1.ClusterVersion) string {
	return string(cv.Spec.ClusterID)
}
