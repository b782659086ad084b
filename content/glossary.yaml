# The build links the first use of each term on every page. An id is a permanent anchor.
- id: aggregated-api
  name: aggregated API
  meaning: An API that a separate server provides through the main API server, such as the metrics API. It can be down while the rest of the cluster works.
- id: applier
  name: applier
  meaning: The program that writes your manifest to the cluster, such as `kubectl apply`, Helm or the cluster-version operator. Each has its own way to update an object that already exists.
- id: bundle
  name: bundle
  meaning: One version of an operator, packaged for Operator Lifecycle Manager. It has a `manifests/` folder with the ClusterServiceVersion, and a `metadata/` folder.
- id: capability
  name: capability
  also: [capabilities]
  meaning: An optional part of OpenShift, such as the console, that an administrator can leave out at install time.
- id: catalog
  name: catalog
  meaning: A list of operator bundles that a cluster can install from. OperatorHub, in the web console, shows what the catalogs offer.
- id: cel
  name: Common Expression Language
  abbreviation: CEL
  meaning: The small language of a CRD's validation rules, such as `self.min <= self.max`. The rules stand under `x-kubernetes-validations`.
- id: channel
  name: channel
  meaning: A named line of versions that users subscribe to. In a catalog it holds one operator's versions. A cluster has one too, for OpenShift's own updates.
- id: client-side-apply
  name: client-side apply
  meaning: What plain `kubectl apply` and `oc apply` do. They keep a copy of your manifest in the object's last-applied annotation, and compare the next manifest with it.
- id: cluster-operator
  name: ClusterOperator
  meaning: The object in which one of OpenShift's built-in operators reports its health and version. `oc get co` lists them.
- id: cluster-profile
  name: cluster profile
  meaning: The type of OpenShift cluster, such as self-managed or hosted. Each manifest in a release names the profiles that it is for.
- id: cluster-version
  name: ClusterVersion
  meaning: The one object that holds an OpenShift cluster's wanted version, its update history and the progress of an update. See it with `oc get clusterversion`.
- id: controller-gen
  name: controller-gen
  also: [kubebuilder]
  meaning: The tool that writes CRDs from Go types in a kubebuilder or operator-sdk project. Comments such as `// +kubebuilder:validation:MaxItems=8`, called markers, steer it.
- id: conversion-webhook
  name: conversion webhook
  meaning: A service that the API server calls to turn a custom resource from one version of its CRD into another.
- id: crd
  name: CustomResourceDefinition
  abbreviation: CRD
  meaning: A manifest that adds a new kind of object to the cluster, with a schema for its fields.
- id: csv
  name: ClusterServiceVersion
  abbreviation: CSV
  meaning: The main manifest of an operator's bundle. It tells Operator Lifecycle Manager what to run, and what the operator needs from the cluster.
- id: custom-resource
  name: custom resource
  meaning: An object of a kind that a CRD has added.
- id: cvo
  name: cluster-version operator
  abbreviation: CVO
  meaning: The program that installs and updates OpenShift itself. It applies the manifests of a release in order, and waits for each built-in operator to report that it is healthy.
- id: discovery
  name: API discovery
  also: [discovery]
  meaning: The API server's own list of the kinds of object that it serves. `oc api-resources` prints it, and any program in the cluster may ask for it.
- id: feature-set
  name: feature set
  meaning: A cluster-wide choice of which unfinished features are on, such as `TechPreviewNoUpgrade`. A release manifest can be limited to some feature sets.
- id: field-manager
  name: field manager
  meaning: The name under which a program writes to an object. The API server records in `managedFields` which manager set each field.
- id: install-plan
  name: InstallPlan
  meaning: The list of objects that Operator Lifecycle Manager writes for one install or upgrade of an operator. Its status says why a step failed.
- id: junctor
  name: allOf, anyOf, oneOf and not
  also: [junctor]
  meaning: The four schema keywords that combine other schemas. Kubernetes' source calls them junctors.
- id: library-go
  name: library-go
  meaning: The Go library that most of OpenShift's built-in operators are made with. They use it to apply their component's manifests and to report status.
- id: mco
  name: machine config operator
  abbreviation: MCO
  meaning: The built-in operator that updates and restarts the nodes. Its ClusterOperator is `machine-config`, and it comes last in an update.
- id: minor-update
  name: minor update
  meaning: An update to the next release, such as from 4.15 to 4.16.
- id: must-gather
  name: must-gather
  meaning: The folder of logs and objects that `oc adm must-gather` collects from a cluster, usually for a support case.
- id: olm
  name: Operator Lifecycle Manager
  abbreviation: OLM
  meaning: The part of OpenShift that installs and upgrades add-on operators from catalogs. OLM v0 is the original, driven by Subscriptions. OLM v1 is its successor, driven by ClusterExtensions.
- id: operand
  name: operand
  meaning: The component that an operator looks after. The web console is the operand of the console operator.
- id: operator-group
  name: OperatorGroup
  meaning: The object that says which namespaces the operators installed in its namespace watch. A bundle must support that choice in its install modes.
- id: opm
  name: opm
  meaning: The command that builds, validates and serves catalogs.
- id: patch-update
  name: patch update
  also: [z-stream]
  meaning: An update within one release, such as from 4.15.3 to 4.15.9. Red Hat also calls it a z-stream update.
- id: payload
  name: release payload
  also: [payload]
  meaning: The image that is one OpenShift release. It holds the manifests of all the built-in operators.
- id: pruning
  name: pruning
  also: [prune, pruned]
  meaning: The API server's removal of every field of a custom resource that its CRD does not declare. The write still succeeds.
- id: ratcheting
  name: ratcheting
  meaning: From OpenShift 4.17, an edit of a custom resource may keep a value that the schema no longer allows, as long as it leaves that value unchanged.
- id: rbac
  name: role-based access control
  abbreviation: RBAC
  meaning: Kubernetes' permissions. Roles and ClusterRoles say what may be done, and their bindings say by whom.
- id: re2
  name: Go's regular expression syntax
  also: [RE2]
  meaning: Known as RE2. It has no lookahead, lookbehind or backreferences. A CRD's `pattern` must be written in it.
- id: run-level
  name: run level
  meaning: Two unrelated things. In a release manifest's file name, it is the number that sets the order of an update. As the namespace label `openshift.io/run-level`, it switches off some security checks.
- id: scc
  name: security context constraint
  abbreviation: SCC
  meaning: OpenShift's limits on what a pod may do, such as running as root or mounting the node's files.
- id: server-side-apply
  name: server-side apply
  meaning: What `kubectl apply --server-side` does. The API server merges your manifest into the object, and records who owns each field.
- id: storage-version
  name: storage version
  also: [stored version]
  meaning: The one version of a CRD in which the cluster saves its objects. `status.storedVersions` lists every version that has ever had that role.
- id: structural-schema
  name: structural schema
  meaning: A CRD schema that gives every field one type, whatever value comes. The API server needs that to prune fields, fill in defaults and answer `oc explain`.
