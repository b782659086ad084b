annotations:
  operators.operatorframework.io.bundle.package.v1: widget
  com.redhat.openshift.versions: v4.14
