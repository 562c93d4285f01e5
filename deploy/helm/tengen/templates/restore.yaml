{{- with .Values.restore }}
{{- $path := eq . "newest" | ternary "/backups" (printf "/backups/%s" .) }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "tengen.metadata" (list $ "restore" "restore") | nindent 2 }}
  # Helm waits for a hook, and fails if it does.
  annotations:
    helm.sh/hook: post-install,post-upgrade
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  backoffLimit: 0
  template:
    {{- include "tengen.jobPod" (dict "root" $ "component" "restore" "args" (list "restore" $path) "secrets" (list "redis" "archive")) | nindent 4 }}
{{- end }}
