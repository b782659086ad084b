apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: widget.v1.0.0
spec:
  version: 1.0.0
  minKubeVersion: 1.27.0
  webhookdefinitions:
    - type: ValidatingAdmissionWebhook
      generateName: vwidget.example.com
      deploymentName: widget
