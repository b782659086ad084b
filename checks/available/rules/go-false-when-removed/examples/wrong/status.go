package operator

func available(state operatorv1.ManagementState, ready bool) configv1.ClusterOperatorStatusCondition {
	condition := configv1.ClusterOperatorStatusCondition{Type: configv1.OperatorAvailable}
	switch {
	case state == operatorv1.Removed:
		condition.Status, condition.Reason = configv1.ConditionFalse, "Removed"
	case ready:
		condition.Status, condition.Reason = configv1.ConditionTrue, "AsExpected"
	default:
		condition.Status, condition.Reason = configv1.ConditionFalse, "NoPods"
	}
	return condition
}
