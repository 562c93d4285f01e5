{{/* The settings of one kind of pod, as YAML. Takes a list of the root and that kind's own values. */}}
{{- define "tengen.settings" -}}
{{- $shared := pick (first .).Values "image" "imagePullSecrets" "env" "envFrom" "resources" "podSecurityContext" "podLabels"
  "podAnnotations" "nodeSelector" "tolerations" "affinity" "priorityClassName" "volumes" "volumeMounts" "drainSeconds" }}
{{- $settings := mergeOverwrite (deepCopy $shared) (deepCopy (last .)) }}
{{- /* A null takes a shared amount away. Kubernetes would read it as 0. */}}
{{- range $amounts := $settings.resources }}
  {{- range $name, $amount := $amounts }}
    {{- if kindIs "invalid" $amount }}{{ $_ := unset $amounts $name }}{{ end }}
  {{- end }}
{{- end }}
{{- toYaml $settings }}
{{- end }}

{{/* The fields of a pod's spec that all have. Takes its settings. */}}
{{- define "tengen.podFields" -}}
automountServiceAccountToken: false
# Kubernetes would add variables named TENGEN_*, which is where Tengen reads its flags.
enableServiceLinks: false
securityContext: {{ toJson .podSecurityContext }}
{{- range $field, $value := pick . "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "priorityClassName" "volumes" }}
{{- if $value }}
{{ $field }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- end }}

{{/* The fields that all containers have. Takes their settings. */}}
{{- define "tengen.containerFields" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
terminationMessagePolicy: FallbackToLogsOnError
{{- range $field, $value := pick . "resources" "volumeMounts" }}
{{- if $value }}
{{ $field }}: {{ toJson $value }}
{{- end }}
{{- end }}
{{- end }}

{{/*
A container of Tengen's image. Takes a dict of root, settings, args, and secrets: which of
"secret", "redis" and "archive" it is given.
*/}}
{{- define "tengen.container" -}}
{{- $root := .root -}}
name: tengen
image: {{ printf "%s:%s" .settings.image.repository (.settings.image.tag | default $root.Chart.AppVersion) | quote }}
imagePullPolicy: {{ .settings.image.pullPolicy }}
args:
  {{- toYaml .args | nindent 2 }}
{{ include "tengen.containerFields" .settings }}
{{- with .settings.envFrom }}
envFrom: {{ toJson . }}
{{- end }}
env:
  {{- range $name := .secrets }}
  {{- $source := get $root.Values $name }}
  {{- if dig "enabled" true $source }}
  - name: TENGEN_{{ upper $name }}
    valueFrom:
      secretKeyRef: {name: {{ quote $source.secretName }}, key: {{ quote $source.key }}}
  {{- end }}
  {{- end }}
  {{- range $name, $value := .settings.env }}
  {{- include "tengen.checkVariable" $name }}
  - name: {{ quote $name }}
    {{- /* toString would write a large number with an exponent. */}}
    value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
  {{- end }}
{{- end }}

{{/* The settings of a pod that has the backups at /backups, as YAML. */}}
{{- define "tengen.backupSettings" -}}
{{- $settings := include "tengen.settings" (list . .Values.backup) | fromYaml }}
{{- $volume := dict "name" "backups" "persistentVolumeClaim" (dict "claimName" (include "tengen.backupClaim" .)) }}
{{- $_ := set $settings "volumes" (append ($settings.volumes | default list) $volume) }}
{{- $_ = set $settings "volumeMounts" (append ($settings.volumeMounts | default list) (dict "name" "backups" "mountPath" "/backups")) }}
{{- toYaml $settings }}
{{- end }}

{{/* The pod template of a Job with the backups. Takes a dict of root, component, args and secrets. */}}
{{- define "tengen.jobPod" -}}
{{- $settings := include "tengen.backupSettings" .root | fromYaml -}}
metadata:
  labels: {{ merge (include "tengen.selector" (list .root .component) | fromYaml) ($settings.podLabels | default dict) | toJson }}
  {{- with $settings.podAnnotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  restartPolicy: Never
  {{- include "tengen.podFields" $settings | nindent 2 }}
  containers:
    - {{ include "tengen.container" (set . "settings" $settings) | indent 6 | trim }}
{{- end }}
