resources:
  - settings.yaml
commonLabels:
  app: widget
