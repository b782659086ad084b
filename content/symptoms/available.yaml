- id: removed-but-available
  see: >-
    The console is Removed and has no pods, but `oc get co` shows AVAILABLE True
  bug: "no"
  answer: >-
    Available covers only what the operator is configured to run. The same holds for a removed image registry or samples operator.
  todo: >-
    Nothing. To see whether it is removed, read `managementState` in `oc get console.operator cluster -o yaml`.
  clause: removed-stays-available

- id: removed-and-unavailable
  see: >-
    An operator goes `Available=False` when its component is set to Removed
  bug: "yes"
  answer: >-
    Every update would stop at that operator, and a critical alert fires, for a state that the administrator chose.
  todo: >-
    File a bug against the operator. It must report `Available=True` and the current version while Removed.
  clause: removed-stays-available

- id: all-unknown
  see: >-
    AVAILABLE, PROGRESSING and DEGRADED all show `Unknown`
  bug: "depends"
  answer: >-
    An Unmanaged operator looks like this, and so does one that has not finished starting. Either way an update stops there.
  todo: >-
    Look for the reason `Unmanaged` in `oc describe co NAME`. If it is there, set `managementState` back to `Managed`.
  clause: unmanaged

- id: not-available
  see: >-
    `Cluster operator X is not available`, or the alert `ClusterOperatorDown`
  bug: "depends"
  answer: >-
    It is expected early in an install. Later it means an outage, and it is a bug if a normal update caused it.
  todo: >-
    Read the message of the Available condition in `oc describe co NAME`, and mend what it names.
  clause: available-gates

- id: degraded
  see: >-
    `Cluster operator X is degraded`, or `waiting up to 40 minutes on X`
  bug: "depends"
  answer: >-
    The update has stopped at an operator that does not report `Degraded=False`. It is not skipped when the 40 minutes are up.
  todo: >-
    Mend what the Degraded condition names. The update then carries on by itself.
  clause: degraded-gates

- id: available-and-degraded
  see: >-
    An operator is Available and Degraded at the same time
  bug: "no"
  answer: >-
    The two conditions are independent: the component works, but less well than it should.
  todo: >-
    Find the cause before you update, because an update would stop there.
  clause: degraded-gates

- id: not-upgradeable
  see: >-
    `Cluster operator X should not be upgraded between minor versions`, though `oc get co` is healthy
  bug: "no"
  answer: >-
    The operator reports `Upgradeable=False`, for which the table has no column. Patch updates still go ahead.
  todo: >-
    Do what the message in `oc adm upgrade` asks.
  clause: upgradeable

- id: mixed-versions
  see: >-
    `waiting on machine-config`, with two versions in the VERSION column
  bug: "no"
  answer: >-
    Operators update in order, and each keeps its old version until it has finished. `dns`, `network` and `machine-config` come last.
  todo: >-
    Allow an operator 30 minutes, and `machine-config` 90. After that, read its Progressing condition.
  clause: operator-version

- id: blank-cells
  see: >-
    An operator has blank cells in `oc get co`
  bug: "depends"
  answer: >-
    It has not reported yet, which is normal early in an install. A blank Available or Degraded stops an update as a bad one does.
  todo: >-
    If it lasts, check that the operator’s own pod is running.
  clause: available-gates

- id: extra-condition
  see: >-
    `Cluster operator insights SCAAvailable is False` in the installer’s log
  bug: "no"
  answer: >-
    Operators may add condition types of their own, and the gate ignores them.
  todo: >-
    Look for the lines about Available and Degraded instead.
  clause: condition-fields
