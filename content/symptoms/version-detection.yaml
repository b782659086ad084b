- id: no-version-api
  see: "There is no supported API that tells an operator which OpenShift version it runs on"
  bug: "no"
  answer: "A cluster that is updating has no single version, and a version does not prove that an API is installed."
  todo: "Set `minKubeVersion`, and ask discovery for each API that you need."
  clause: not-clusterversion
- id: min-kube-not-met
  see: "A CSV stays Pending with `RequirementsNotMet`: `minKubeVersion (1.27.0) > server version`"
  bug: "depends"
  answer: "OLM is right if the cluster is older than the operator needs. It is the operator's bug if the value is an OpenShift version such as `4.6.0`, or has a patch that it does not need."
  todo: "Paste the CSV and `oc version` into the validator."
  clause: min-kube-version
- id: csv-version-parsing-error
  see: "`CSV version parsing error`, or `cannot unmarshal number` for `minKubeVersion`"
  bug: "yes"
  answer: "The bundle's `minKubeVersion` is not a string of three numbers, so it installs nowhere."
  todo: "Write `1.22.0` in place of `1.22`, and publish the bundle again."
  clause: min-kube-version
- id: native-api-does-not-exist
  see: "`Native API does not exist` in a CSV's requirement status"
  bug: "depends"
  answer: "The cluster lacks an API from `nativeAPIs`, its discovery is failing, or the entry is misspelt."
  todo: "Paste the CSV and `oc api-resources` into the validator."
  clause: native-apis
- id: kind-not-found-on-cluster
  see: "An InstallPlan fails with `Kind=CustomResourceDefinition not found on the cluster`"
  bug: "yes"
  answer: "The bundle ships an API version that this release has removed, and the catalog should not have offered it."
  todo: "Install a newer version of the operator. Its author should end the old one's versions label."
  clause: native-apis
- id: blocking-cluster-upgrade
  see: "`ClusterServiceVersions blocking cluster upgrade` or `IncompatibleOperatorsInstalled`"
  bug: "no"
  answer: "An installed operator says that it does not support the next minor release. Patch updates still work."
  todo: "Update or uninstall the operator that the message names."
  clause: max-openshift-version
- id: invalid-max-openshift-version
  see: "`has invalid olm.maxOpenShiftVersion properties`"
  bug: "yes"
  answer: "OLM cannot read the operator's limit, so it blocks every minor update."
  todo: 'The operator needs a release with one value of the form `"4.18"`.'
  clause: max-openshift-version
- id: installs-above-max
  see: "An operator installs on a release above its `olm.maxOpenShiftVersion`"
  bug: "no"
  answer: "That property blocks cluster updates, and never an install."
  todo: "End the versions label at the same release."
  clause: three-questions
- id: offered-but-pending
  see: "OperatorHub offers an operator that cannot install on this release"
  bug: "yes"
  answer: "OLM picks a bundle without reading `minKubeVersion`. The bundle's label or its catalog admits too much."
  todo: "Narrow `com.redhat.openshift.versions`, or take the bundle out of that release's catalog."
  clause: versions-label
- id: discovery-failure-is-fatal
  see: "An operator exits with `unable to retrieve the complete list of server APIs`"
  bug: "yes"
  answer: "Some aggregated API is down, and the operator takes a partial discovery result as fatal."
  todo: "Ask only for the group version that you need. `oc get apiservices` shows the broken one."
  clause: ask-discovery
