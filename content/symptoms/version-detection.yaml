- id: no-version-api
  see: No supported API tells an operator which OpenShift version it runs on
  bug: "no"
  answer: A cluster has no single version while it updates. Nor does a version prove that an API is installed.
  todo: Set `minKubeVersion`, and ask API discovery for each API that you need.
  clause: not-clusterversion
  common: true

- id: min-kube-not-met
  see: An install stays Pending with `minKubeVersion (1.27.0) > server version`
  bug: "depends"
  answer: It is correct if the cluster really is too old. It is the operator’s bug if the value is an OpenShift version such as `4.6.0`, or has a needless patch number.
  todo: Paste the CSV and the output of `oc version` into the checker.
  clause: min-kube-version
  common: true
  messages:
    - minKubeVersion … server version
    - CSV version requirement not met

- id: clusterversions-forbidden
  see: '`clusterversions.config.openshift.io "version" is forbidden`'
  bug: "depends"
  answer: Ordinary accounts may not read ClusterVersion. It is the operator’s bug if it cannot run without that.
  todo: Make the operator carry on without the version. Use `minKubeVersion` and API discovery instead.
  clause: not-clusterversion
  common: true
  messages:
    - clusterversions.config.openshift.io … is forbidden

- id: chart-kube-version
  see: Helm says `chart requires kubeVersion`, on a cluster that is new enough
  bug: "depends"
  answer: It is the chart’s bug if the cluster’s version has a suffix, as in `v1.27.4-312`. Helm takes that for a pre-release, which a plain `>= 1.24.0` excludes.
  todo: 'Write `kubeVersion: ">= 1.24.0-0"` in `Chart.yaml`.'
  clause: helm-kube-version
  messages:
    - chart requires kubeVersion

- id: csv-version-parsing-error
  see: "`CSV version parsing error`, or `cannot unmarshal number` for `minKubeVersion`"
  bug: "yes"
  answer: The bundle’s `minKubeVersion` is not three numbers, so the operator installs nowhere.
  todo: Write `1.22.0` in place of `1.22`, and publish the bundle again.
  clause: min-kube-version
  messages:
    - CSV version parsing error
    - cannot unmarshal number … minKubeVersion

- id: native-api-does-not-exist
  see: "`Native API does not exist` in a CSV’s status"
  bug: "depends"
  answer: The cluster may really lack an API from `nativeAPIs`, or its API discovery may be failing. It is the operator’s bug if the entry is misspelt.
  todo: Paste the CSV and the output of `oc api-resources` into the checker.
  clause: native-apis
  messages:
    - Native API does not exist

- id: kind-not-found-on-cluster
  see: An InstallPlan fails with `Kind=CustomResourceDefinition not found on the cluster`
  bug: "yes"
  answer: The InstallPlan holds a manifest whose API version this release has removed. The catalog should not have offered that bundle.
  todo: Install a newer version of the operator. Its author should give the old one’s versions label an upper end.
  clause: native-apis
  messages:
    - Kind … not found on the cluster

- id: blocking-cluster-upgrade
  see: "`ClusterServiceVersions blocking cluster upgrade` or `IncompatibleOperatorsInstalled`"
  bug: "no"
  answer: An installed operator says that it does not support the next minor release. Patch updates still work.
  todo: Upgrade or uninstall the operator that the message names.
  clause: max-openshift-version
  common: true
  messages:
    - ClusterServiceVersions blocking
    - IncompatibleOperatorsInstalled
    - is incompatible with OpenShift minor versions greater than

- id: invalid-max-openshift-version
  see: "`has invalid olm.maxOpenShiftVersion properties`"
  bug: "yes"
  answer: OLM cannot read the operator’s limit, so it blocks every minor update of the cluster.
  todo: The operator needs a new release with one value, written like `"4.18"`.
  clause: max-openshift-version
  messages:
    - ClusterServiceVersions blocking … has invalid olm.maxOpenShiftVersion
    - has invalid olm.maxOpenShiftVersion

- id: installs-above-max
  see: An operator installs on a release above its `olm.maxOpenShiftVersion`
  bug: "no"
  answer: That property holds back cluster updates. It never stops an install.
  todo: End the range in `com.redhat.openshift.versions` at the same release.
  clause: three-questions

- id: offered-but-pending
  see: OperatorHub offers an operator that cannot install on this release
  bug: "yes"
  answer: The bundle is listed for too many releases. OLM picks a bundle from the catalog without reading `minKubeVersion`.
  todo: Narrow `com.redhat.openshift.versions`, or take the bundle out of that release’s catalog.
  clause: versions-label

- id: discovery-failure-is-fatal
  see: An operator exits with `unable to retrieve the complete list of server APIs`
  bug: "yes"
  answer: One aggregated API is down, perhaps one that the operator never uses. The operator should not treat that as fatal.
  todo: Ask only for the API that you need. `oc get apiservices` shows the broken one.
  clause: ask-discovery
  messages:
    - unable to retrieve the complete list of server APIs

- id: install-mode-not-supported
  see: "`OwnNamespace InstallModeType not supported`"
  bug: depends
  answer: The namespace’s OperatorGroup asks for an install mode that the CSV does not support. It is the operator’s bug if its last version supported that mode.
  todo: Install it in a namespace whose OperatorGroup matches one of the CSV’s `installModes`.
  clause: three-questions
  messages:
    - InstallModeType not supported

- id: needs-all-namespaces
  see: "`bundle does not support AllNamespaces install mode`"
  bug: "no"
  answer: By default, OLM v1 installs only operators that can watch all namespaces.
  todo: Install it with OLM v0, through a Subscription. Or ask its author to support AllNamespaces.
  clause: three-questions
  messages:
    - does not support AllNamespaces install mode

- id: no-upgrade-offered
  see: A new version is in the catalog, and a cluster is never offered it
  bug: "depends"
  answer: It is the catalog’s bug if no entry of the subscribed channel replaces or skips the installed version, or has it in its `skipRange`.
  todo: Paste the package’s catalog into the checker, and look for the installed version.
  clause: catalog

- id: multiple-channel-heads
  see: "`multiple channel heads found in graph`, or `channel contains one or more stranded bundles`"
  bug: "yes"
  answer: The entries of a channel must form one chain of `replaces`, apart from those that are skipped.
  todo: Let the new entry replace the newest one so far. A `skipRange` is not enough.
  clause: catalog
  messages:
    - multiple channel heads found in graph
    - channel contains one or more stranded bundles
