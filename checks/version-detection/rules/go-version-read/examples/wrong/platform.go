package platform

func openShiftVersion(cv *configv1.ClusterVersion) string {
	return cv.Status.Desired.Version
}
