{{- if .Values.backup.enabled }}
{{- $pod := dict "root" . "component" "backup" }}
{{- $args := list "backup" "/backups" (printf "--keep=%d" (int .Values.backup.keep)) }}
{{- if .Values.maintenance }}
  {{- $pod = merge $pod (dict "args" $args "secrets" (list "redis" "archive")) }}
{{- else }}
  {{- /* Not the match service itself: a full Redis takes that out of DNS, and can still be backed up. */}}
  {{- $server := printf "--server=http://%s:%d" (include "tengen.host" (list . "gateway")) (int .Values.gatewayService.port) }}
  {{- $pod = merge $pod (dict "args" (append $args $server) "secrets" (list "secret")) }}
{{- end }}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "tengen.metadata" (list . "backup" "backup") | nindent 2 }}
spec:
  schedule: {{ quote .Values.backup.schedule }}
  timeZone: {{ quote .Values.backup.timeZone }}
  # The store may be empty or half restored meanwhile.
  suspend: {{ .Values.maintenance }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      # One that hangs must not stand in the way of the next night's.
      activeDeadlineSeconds: 43200
      # Each try waits a minute for the server.
      backoffLimit: 2
      template:
        {{- include "tengen.jobPod" $pod | nindent 8 }}
{{- end }}
