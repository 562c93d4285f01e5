{{- include "tengen.checkValues" . }}
{{- include "tengen.checkFormat" . }}
{{- $services := include "tengen.services" . | fromYaml }}
{{- range $name, $service := $services }}
{{- $settings := include "tengen.settings" (list $ (get $.Values.services $name | default dict)) | fromYaml }}
{{- $selector := include "tengen.selector" (list $ $name) | fromYaml }}
{{- $labels := merge dict $selector ($settings.podLabels | default dict) }}
{{- $gateway := eq $name "gateway" }}

{{- $args := list "serve" $name ($gateway | ternary "--http=:8080" "--grpc=:9000") "--admin=:9100" }}
{{- range $peer := $service.calls }}
  {{- if hasKey $services $peer }}
    {{- $args = append $args (printf "--%s=%s:9000" $peer (include "tengen.host" (list $ $peer))) }}
  {{- end }}
{{- end }}
{{- if and $gateway $.Values.trustedProxies }}
  {{- $args = append $args (printf "--trusted-proxy=%s" (join "," $.Values.trustedProxies)) }}
{{- end }}

{{- $secrets := list "secret" }}
{{- if $service.store }}
  {{- $secrets = append $secrets "redis" }}
  {{- $_ := set $labels "tengen/format" (index $.Chart.Annotations "tengen/format") }}
{{- end }}
{{- if eq $name "match" }}
  {{- $secrets = append $secrets "archive" }}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "tengen.metadata" (list $ $name $name) | nindent 2 }}
spec:
  {{- if and $.Values.maintenance $service.store }}
  replicas: 0
  {{- else if not (kindIs "invalid" $settings.replicas) }}
  replicas: {{ int $settings.replicas }}
  {{- end }}
  selector:
    matchLabels: {{ toJson $selector }}
  # No pod is ended until a new one is ready, so a wrong setting takes nothing down.
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {{ toJson $labels }}
      {{- with $settings.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "tengen.podFields" $settings | nindent 6 }}
      # This includes the sleep. After SIGTERM, calls under way have 4 s on each protocol.
      terminationGracePeriodSeconds: {{ add $settings.drainSeconds 30 }}
      topologySpreadConstraints:
        {{- range list "kubernetes.io/hostname" "topology.kubernetes.io/zone" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{ toJson $selector }}
          matchLabelKeys: [pod-template-hash]
        {{- end }}
      containers:
        - {{ include "tengen.container" (dict "root" $ "settings" $settings "args" $args "secrets" $secrets) | indent 10 | trim }}
          {{- with $settings.drainSeconds }}
          lifecycle:
            preStop:
              sleep: {seconds: {{ int . }}}
          {{- end }}
          {{- if $gateway }}
          ports:
            - {name: http, containerPort: 8080}
            - {name: metrics, containerPort: 9100}
          # A gateway gets players once a game can be played, and then keeps them. /readyz
          # fails on all gateways at once when the lobby is down, though games can go on.
          startupProbe:
            httpGet: {port: http, path: /readyz}
            periodSeconds: 1
            timeoutSeconds: 3
            failureThreshold: 86400
          readinessProbe:
            httpGet: {port: http, path: /healthz}
            periodSeconds: 5
            timeoutSeconds: 3
          {{- else }}
          ports:
            - {name: grpc, containerPort: 9000}
            - {name: metrics, containerPort: 9100}
          # The first start on an earlier format answers nothing until it has migrated the store.
          startupProbe:
            httpGet: {port: metrics, path: /metrics}
            periodSeconds: 1
            timeoutSeconds: 3
            failureThreshold: 86400
          readinessProbe:
            grpc: {port: 9000}
            periodSeconds: 5
            timeoutSeconds: 3
          {{- end }}
          # This must not depend on the store. A process that has seen Redis lose data
          # refuses to go on, and a restart would accept the loss.
          livenessProbe:
            httpGet: {port: metrics, path: /metrics}
            periodSeconds: 20
            timeoutSeconds: 10
{{- end }}
