apiVersion: apps/v1
kind: Deployment
metadata:
  name: widget
spec:
  selector:
    matchLabels:
      app: widget
      tier: web
  template:
    metadata:
      labels:
        app: widget
        tier: web
    spec:
      containers:
        - name: widget
          image: example.com/widget:2
