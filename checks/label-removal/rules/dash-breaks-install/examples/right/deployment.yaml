apiVersion: apps/v1
kind: Deployment
metadata:
  name: widget
  labels:
    canary: ""
spec:
  selector:
    matchLabels:
      app: widget
  template:
    metadata:
      labels:
        app: widget
    spec:
      containers:
        - name: widget
          image: example.com/widget:2
