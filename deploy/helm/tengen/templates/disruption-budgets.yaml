{{- range $name, $_ := include "tengen.services" . | fromYaml }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "tengen.metadata" (list $ $name $name) | nindent 2 }}
spec:
  # minAvailable would keep a node with a service's only replica from ever being drained.
  maxUnavailable: 1
  selector:
    matchLabels:
      {{- include "tengen.selector" (list $ $name) | nindent 6 }}
{{- end }}
