{{- if .Values.podMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- $metadata := include "tengen.metadata" (list . "metrics" "metrics") | fromYaml }}
  {{- merge $metadata (dict "labels" (.Values.podMonitor.labels | default dict)) | toYaml | nindent 2 }}
spec:
  # The alerts and the dashboard take a job's name for that of a service.
  jobLabel: app.kubernetes.io/component
  selector:
    matchLabels:
      {{- include "tengen.releaseSelector" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
{{- end }}
