package platform

func supported(cv *configv1.ClusterVersion) (bool, error) {
	current, err := semver.Parse(cv.Status.Desired.Version)
	if err != nil {
		return false, err
	}
	return current.GTE(semver.MustParse("4.6.0")), nil
}
