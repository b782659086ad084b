annotations:
  operators.operatorframework.io.bundle.package.v1: widget-operator
  com.redhat.openshift.versions: ">=4.12"
