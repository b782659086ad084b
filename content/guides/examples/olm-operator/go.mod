module example.com/widget-operator

go 1.26.3

require (
	github.com/operator-framework/api v0.45.0
	k8s.io/client-go v0.36.3
)
