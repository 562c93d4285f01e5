{{- range $name, $_ := include "tengen.services" . | fromYaml }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "tengen.metadata" (list $ $name $name) | nindent 2 }}
  {{- if and (eq $name "gateway") $.Values.gatewayService.annotations }}
  annotations: {{ toJson $.Values.gatewayService.annotations }}
  {{- end }}
spec:
  selector:
    {{- include "tengen.selector" (list $ $name) | nindent 4 }}
  {{- if eq $name "gateway" }}
  type: {{ $.Values.gatewayService.type }}
  {{- if eq $.Values.gatewayService.type "LoadBalancer" }}
  # Otherwise every player would seem to come from a node's address.
  externalTrafficPolicy: Local
  {{- end }}
  ports:
    - {name: http, port: {{ int $.Values.gatewayService.port }}, targetPort: http}
  {{- else }}
  # The name has an address for each ready pod, and callers spread their calls over them.
  clusterIP: None
  ports:
    - {name: grpc, port: 9000, targetPort: grpc}
  {{- end }}
{{- end }}
