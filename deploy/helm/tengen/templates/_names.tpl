{{/* What the name of each object begins with. */}}
{{- define "tengen.name" -}}
{{- if contains "tengen" .Release.Name }}{{ .Release.Name }}{{ else }}{{ .Release.Name }}-tengen{{ end }}
{{- end }}

{{- define "tengen.releaseSelector" -}}
app.kubernetes.io/name: tengen
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{/* Takes a list of the root and a component, such as "match" or "backup". */}}
{{- define "tengen.selector" -}}
{{ include "tengen.releaseSelector" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* The metadata of an object. Takes a list of the root, a component and the end of the name. */}}
{{- define "tengen.metadata" -}}
{{- $root := first . -}}
name: {{ include "tengen.name" $root }}-{{ last . }}
namespace: {{ $root.Release.Namespace | quote }}
labels:
  {{- include "tengen.selector" (initial .) | nindent 2 }}
  app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ $root.Release.Service }}
{{- end }}

{{/*
A service's name in DNS. Takes a list of the root and the service. With the last dot, a
service that has no ready pod is not looked for in the node's search domains.
*/}}
{{- define "tengen.host" -}}
{{- $root := first . -}}
{{ include "tengen.name" $root }}-{{ last . }}.{{ $root.Release.Namespace }}.svc.{{ $root.Values.clusterDomain }}.
{{- end }}

{{- define "tengen.backupClaim" -}}
{{ .Values.backupVolume.existingClaim | default (printf "%s-backups" (include "tengen.name" .)) }}
{{- end }}
