- id: not-found
  see: >-
    `clusteroperators.config.openshift.io "cluster-baremetal-operator" not found`
  bug: "no"
  answer: >-
    By custom a ClusterOperator’s name drops `cluster-` and `-operator`.
  todo: >-
    Run `oc get co baremetal`.
  clause: drop-the-affixes

- id: differs-from-deployment
  see: >-
    The ClusterOperator’s name differs from its Deployment’s, service account’s or repository’s
  bug: "no"
  answer: >-
    Those usually keep the long name, and nothing requires them to match.
  todo: >-
    Look up one name to get the others.
  clause: drop-the-affixes

- id: keeps-affix
  see: >-
    `cluster-autoscaler`, `cluster-api` or `config-operator` keeps its prefix or suffix
  bug: "no"
  answer: >-
    They are established exceptions to a custom that nothing enforces.
  todo: >-
    Leave them. Follow the custom for a new operator.
  clause: exceptions

- id: missing-operator
  see: >-
    An operator is missing from `oc get co`
  bug: "depends"
  answer: >-
    It has no ClusterOperator if its capability is disabled or the release is older than it. One installed through OLM usually has none either.
  todo: >-
    Check the capabilities in `oc get clusterversion version -o yaml`, or look in `oc get csv -A`.
  clause: find-the-owner

- id: no-managed-fields
  see: >-
    `oc get co NAME -o yaml` shows no `managedFields`, or the manager is just `operator`
  bug: "no"
  answer: >-
    `oc` hides the field by default, and a manager is usually only the name of a binary.
  todo: >-
    Add `--show-managed-fields`, or look the ClusterOperator up by name.
  clause: find-the-owner

- id: never-rolls-out
  see: >-
    An update waits on an operator whose Deployment still has the old image
  bug: "depends"
  answer: >-
    It is a bug in the operator’s manifests if the ClusterOperator’s file sorts before the Deployment’s.
  todo: >-
    Compare the two file names byte by byte, and rename the ClusterOperator’s to come later.
  clause: after-its-deployment

- id: never-created
  see: >-
    A new ClusterOperator manifest is in the release, but the cluster ignores it
  bug: "depends"
  answer: >-
    A manifest that does not name the cluster’s profile is left out without a message. So is one whose capability is disabled.
  todo: >-
    Check for `include.release.openshift.io/self-managed-high-availability: "true"`.
  clause: profiles
