FROM scratch
LABEL operators.operatorframework.io.bundle.package.v1=widget-operator
LABEL com.redhat.openshift.versions="v4.14"
COPY manifests /manifests/
COPY metadata /metadata/
