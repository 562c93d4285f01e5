{{- $policy := .Values.networkPolicy }}
{{- if $policy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "tengen.metadata" (list . "network" "inside") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "tengen.releaseSelector" . | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 9000}]
      from:
        - podSelector:
            matchLabels:
              {{- include "tengen.releaseSelector" . | nindent 14 }}
        {{- range $policy.grpcFrom }}
        - {{ toJson . }}
        {{- end }}
    {{- /* A rule with an empty list would let everyone in. */}}
    {{- with $policy.metricsFrom }}
    - ports: [{port: 9100}]
      from: {{ toJson . }}
    {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "tengen.metadata" (list . "network" "gateway") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "tengen.selector" (list . "gateway") | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: 8080}]
      {{- if $policy.httpFrom }}
      from:
        - podSelector:
            matchLabels:
              {{- include "tengen.selector" (list . "backup") | nindent 14 }}
        {{- range $policy.httpFrom }}
        - {{ toJson . }}
        {{- end }}
      {{- end }}
{{- end }}
