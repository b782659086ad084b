apiVersion: v1
kind: Namespace
metadata:
  name: widget-operator
  labels:
    team: {{ .Values.team | quote }}
    tier: backend
