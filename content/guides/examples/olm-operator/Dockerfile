# Build the program first: go mod tidy && CGO_ENABLED=0 go build
FROM scratch
COPY widget-operator /usr/bin/
USER 65532
ENTRYPOINT ["/usr/bin/widget-operator"]
