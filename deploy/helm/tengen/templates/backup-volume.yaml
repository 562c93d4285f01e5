{{- if and .Values.backup.enabled (not .Values.backupVolume.existingClaim) }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "tengen.metadata" (list . "backup" "backups") | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.backupVolume.storageClassName }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ quote .Values.backupVolume.size }}}
---
{{- $pod := include "tengen.jobPod" (dict "root" . "component" "bind" "args" (list "version") "secrets" list) }}
# Most storage classes bind a claim only once a pod uses it, and "helm --wait" would wait
# for that until the first night. A Job's pod cannot be changed, so its name follows it.
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "tengen.metadata" (list . "bind" (printf "bind-%s" (sha256sum $pod | trunc 8))) | nindent 2 }}
spec:
  template:
    {{- $pod | nindent 4 }}
{{- end }}
