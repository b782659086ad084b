module example.com/cluster-widget-operator

go 1.25.0

require (
	github.com/openshift/api v0.0.0-20260317165824-54a3998d81eb
	github.com/openshift/client-go v0.0.0-20260317180604-743f664b82d1
	github.com/openshift/library-go v0.0.0-20260420122951-18e793702c2d
	k8s.io/client-go v0.35.1
)
