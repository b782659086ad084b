apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
spec:
  desiredUpdate:
    version: 4.6.1
status:
  desired:
    version: 4.6.1
  history:
    - version: 4.6.1
      state: Completed
    - version: 4.5.16
      state: Completed
