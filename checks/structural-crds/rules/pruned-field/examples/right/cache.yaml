apiVersion: example.com/v1
kind: Cache
metadata:
  name: sessions
  namespace: shop
spec:
  replicas: 3
  memory: 512Mi
