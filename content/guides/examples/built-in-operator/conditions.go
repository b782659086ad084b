package main

import (
	"fmt"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
)

// A rollout or a node's reboot ends sooner than this, so neither makes the operator Degraded.
const degradedAfter = 10 * time.Minute

type condition = configv1.ClusterOperatorStatusCondition

// report is what the operator has to say, whichever way it is published.
type report struct {
	conditions []condition
	// atReleaseVersion is false while a pod of an older release may run. The old version then stays.
	atReleaseVersion bool
}

func assess(seen observation) report {
	return report{
		conditions:       []condition{available(seen), progressing(seen), degraded(seen)},
		atReleaseVersion: seen.versionReported || seen.problem == nil,
	}
}

func available(seen observation) condition {
	if seen.managementState == operatorv1.Removed {
		// Nothing is meant to run, so nothing is missing.
		return condition{
			Type:    configv1.OperatorAvailable,
			Status:  configv1.ConditionTrue,
			Reason:  "Removed",
			Message: "The widget server is removed",
		}
	}
	if seen.availablePods == 0 {
		return condition{
			Type:    configv1.OperatorAvailable,
			Status:  configv1.ConditionFalse,
			Reason:  "NoPods",
			Message: "No pod of the widget server is available",
		}
	}
	return condition{
		Type:    configv1.OperatorAvailable,
		Status:  configv1.ConditionTrue,
		Reason:  "AsExpected",
		Message: "The widget server is available",
	}
}

func progressing(seen observation) condition {
	if seen.problem != nil && !seen.versionReported {
		return condition{
			Type:    configv1.OperatorProgressing,
			Status:  configv1.ConditionTrue,
			Reason:  "RollingOut",
			Message: "Moving the widget server to " + releaseVersion,
		}
	}
	return condition{
		Type:    configv1.OperatorProgressing,
		Status:  configv1.ConditionFalse,
		Reason:  "AsExpected",
		Message: "The widget operator is at " + releaseVersion,
	}
}

func degraded(seen observation) condition {
	if seen.problem != nil && seen.problemAge > degradedAfter {
		return condition{
			Type:    configv1.OperatorDegraded,
			Status:  configv1.ConditionTrue,
			Reason:  "OperandUnhealthy",
			Message: fmt.Sprintf("Look at Deployment %s/%s: %v.", namespace, operandName, seen.problem),
		}
	}
	return condition{
		Type:    configv1.OperatorDegraded,
		Status:  configv1.ConditionFalse,
		Reason:  "AsExpected",
		Message: "There is no lasting problem",
	}
}
