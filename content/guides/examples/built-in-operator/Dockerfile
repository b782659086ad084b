# Build the program first: go mod tidy && CGO_ENABLED=0 go build
FROM scratch
COPY cluster-widget-operator /usr/bin/
COPY manifests /manifests
LABEL io.openshift.release.operator=true
USER 65532
ENTRYPOINT ["/usr/bin/cluster-widget-operator"]
