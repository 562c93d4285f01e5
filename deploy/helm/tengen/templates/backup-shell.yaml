{{- if .Values.backupVolume.shell }}
{{- $settings := include "tengen.backupSettings" . | fromYaml }}
apiVersion: v1
kind: Pod
metadata:
  {{- include "tengen.metadata" (list . "shell" "shell") | nindent 2 }}
spec:
  {{- include "tengen.podFields" $settings | nindent 2 }}
  # As process 1, sleep ignores SIGTERM.
  terminationGracePeriodSeconds: 1
  containers:
    - name: shell
      image: {{ quote .Values.backupVolume.shellImage }}
      command: [sleep, 365d]
      {{- include "tengen.containerFields" $settings | nindent 6 }}
{{- end }}
