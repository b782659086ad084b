- id: removed-but-available
  see: The console is set to Removed and has no pods, but `oc get co` shows it as available
  bug: "no"
  answer: Available covers only what the operator was told to run. The same goes for a removed image registry.
  todo: Nothing. To confirm that it is removed, read `managementState` in `oc get console.operator cluster -o yaml`.
  clause: removed-stays-available
  common: true

- id: removed-and-unavailable
  see: An operator reports `Available=False` once its component is set to Removed
  bug: "yes"
  answer: The administrator chose that state. Yet every update now stops at that operator, and a critical alert fires.
  todo: File a bug against the operator. It must report `Available=True` and the current version while Removed.
  clause: removed-stays-available
  common: true

- id: not-available
  see: "`the cluster operator … is not available`, or the alert `ClusterOperatorDown`"
  bug: "depends"
  answer: Early in an install it is expected. Later it means an outage, which is a bug if a normal update caused it.
  todo: Run `oc describe co NAME`, and fix what the Available condition’s message names.
  clause: available-gates
  common: true
  messages:
    - cluster operator … is not available
    - cluster operators … are not available
    - ClusterOperatorDown
    - ClusterOperatorNotAvailable
    - ClusterOperatorsNotAvailable
    - cluster operator … Available is False

- id: degraded
  see: "`Cluster operator … is degraded`, or `waiting up to 40 minutes on …`"
  bug: "depends"
  answer: The update has stopped at a Degraded operator, and will not skip it when the 40 minutes are up. It is a bug if a normal update caused it.
  todo: Run `oc describe co NAME`, and fix what the Degraded condition names. The update then carries on by itself.
  clause: degraded-gates
  messages:
    - cluster operator … is degraded
    - cluster operators … are degraded
    - waiting up to 40 minutes on
    - ClusterOperatorDegraded
    - ClusterOperatorsDegraded
    - cluster operator … Degraded is True

- id: install-fails-degraded
  see: The installer gives up, though the cluster seems to work
  bug: "depends"
  answer: From 4.12, one Degraded operator fails the install. The installer waits 40 minutes, or 60 on bare metal. Whether that is a bug depends on why the operator is Degraded.
  todo: Find the Degraded operator with `oc get co`, and fix what its message names.
  clause: degraded-gates
  messages:
    - failed to initialize the cluster

- id: update-refused
  see: An update never starts, with `ReleaseAccepted=False` and `ClusterVersionOverrides`
  bug: "no"
  answer: Someone set `spec.overrides` in ClusterVersion, which takes objects out of the cluster-version operator’s care. It refuses a minor update until they are removed, and up to 4.21 a patch update too.
  todo: Remove the overrides with `oc edit clusterversion version`.
  clause: upgradeable
  common: true
  messages:
    - ClusterVersionOverridesSet
    - cluster version overrides prevents upgrades
    - cluster version overrides prevents updates

- id: not-upgradeable
  see: "`should not be upgraded between minor versions`, though `oc get co` looks healthy"
  bug: "no"
  answer: An operator reports `Upgradeable=False`, which the table has no column for. That holds back the next minor update. Patch updates still go ahead.
  todo: Run `oc adm upgrade`, and do what its message asks.
  clause: upgradeable
  common: true
  messages:
    - should not be upgraded between minor
    - ClusterNotUpgradeable
    - ClusterOperatorsNotUpgradeable
    - AdminAckRequired

- id: mixed-versions
  see: "`waiting on machine-config`, with two versions in the VERSION column"
  bug: "no"
  answer: Operators update in order, and each shows its old version until it has finished. `dns`, `network` and `machine-config` come last.
  todo: Allow an operator 30 minutes, and `machine-config` 90. After that, read its Progressing condition.
  clause: operator-version
  messages:
    - working towards … waiting on
    - has not yet successfully rolled out
    - cluster operator … is updating
    - SlowClusterOperator

- id: not-rolled-out
  see: "`some cluster operators have not yet rolled out`"
  bug: depends
  answer: The update is waiting for operators that the message does not name. That is normal for a while, and a fault if one of them stays unhealthy.
  todo: Paste the output of `oc get co` and `oc get clusterversion` into the checker, which names the one to look at first.
  clause: stuck-update
  messages:
    - have not yet rolled out

- id: could-not-update
  see: "`Unable to apply …: Could not update …`"
  bug: depends
  answer: The cluster-version operator could not write one of the release’s objects, and keeps trying. It is a bug in the release only if nothing on your cluster is in the way.
  todo: Read the whole message with `oc adm upgrade`. It names the object and the API server’s reason.
  clause: stuck-update
  messages:
    - Unable to apply … Could not update

- id: all-unknown
  see: Available, Progressing and Degraded all show `Unknown`
  bug: "depends"
  answer: An operator that was set to Unmanaged looks like this, by design. So does one that has not finished starting. Either way, an update stops there.
  todo: Look for the reason `Unmanaged` in `oc describe co NAME`. If it is there, set `managementState` back to `Managed`.
  clause: unmanaged

- id: available-and-degraded
  see: An operator is Available and Degraded at once
  bug: "no"
  answer: The two conditions are independent. The component works, but less well than it should.
  todo: Find the cause before you update, because an update would stop there.
  clause: degraded-gates

- id: blank-cells
  see: An operator has blank cells in `oc get co`
  bug: "depends"
  answer: The operator has not reported yet, which is normal early in an install. A blank Available or Degraded stops an update, just as a bad one does.
  todo: If it lasts, check that the operator’s own pod is running.
  clause: available-gates

- id: extra-condition
  see: "`SCAAvailable is False` in the installer’s log"
  bug: "no"
  answer: Operators may add conditions of their own, as `insights` does here. Installs and updates ignore them.
  todo: Look for the lines about Available and Degraded instead.
  clause: condition-fields
  messages:
    - cluster operator … SCAAvailable is False
