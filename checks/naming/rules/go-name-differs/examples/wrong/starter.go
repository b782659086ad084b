package operator

const clusterOperatorName = "widgets"

func newStatusController(c clients) *status.StatusSyncer {
	return status.NewClusterOperatorStatusController(clusterOperatorName, c.related,
		c.config, c.informer, c.operator, c.versions, c.recorder, c.clock)
}
