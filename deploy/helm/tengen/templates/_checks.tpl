{{/* Refuses values that are wrong together. values.schema.json checks each by itself. */}}
{{- define "tengen.checkValues" -}}
{{- $v := .Values }}
{{- if gt (len (include "tengen.name" .)) 43 }}
  {{- fail "the release's name is too long to begin the names of its objects: use 36 characters at most" }}
{{- end }}
{{- if and $v.services.tournament.enabled (not $v.services.feed.enabled) }}
  {{- fail "tournaments need the feed: set services.feed.enabled=true or services.tournament.enabled=false" }}
{{- end }}
{{- if and $v.ingress.enabled (not $v.ingress.host) }}
  {{- fail "ingress.enabled needs ingress.host, such as go.example.org" }}
{{- end }}
{{- if and $v.ingress.enabled (not $v.trustedProxies) }}
  {{- fail "ingress.enabled needs trustedProxies, the network of the ingress controller's pods, or all players would share one address's limits" }}
{{- end }}
{{- if and $v.podMonitor.enabled $v.networkPolicy.enabled (not $v.networkPolicy.metricsFrom) }}
  {{- fail "podMonitor.enabled needs networkPolicy.metricsFrom, or Prometheus could not reach the pods" }}
{{- end }}
{{- if and $v.restore (not $v.maintenance) }}
  {{- fail "restore needs maintenance=true, since the store must be empty and unused" }}
{{- end }}
{{- if and (or $v.restore $v.backupVolume.shell) (not $v.backup.enabled) (not $v.backupVolume.existingClaim) }}
  {{- fail "there is no volume of backups: set backup.enabled=true or backupVolume.existingClaim" }}
{{- end }}
{{- end }}

{{/* Refuses a variable that the chart sets, or that its probes and Services depend on. */}}
{{- define "tengen.checkVariable" -}}
{{- $values := dict "TENGEN_SECRET" "secret" "TENGEN_SECRET_FILE" "secret" "TENGEN_REDIS" "redis" "TENGEN_ARCHIVE" "archive"
  "TENGEN_TRUSTED_PROXY" "trustedProxies" }}
{{- with get $values . }}
  {{- fail (printf "env cannot have %s: use the value %q" $ .) }}
{{- end }}
{{- if regexMatch "^TENGEN_(ADMIN|(HTTP|GRPC)(_CERT|_KEY|_CA)?)$" . }}
  {{- fail (printf "env cannot have %s: the chart's ports are fixed, and its probes use no TLS" .) }}
{{- end }}
{{- end }}

{{/*
Refuses to start one format's pods beside another's, since the old could not read what the
new would write. "helm template" sees no cluster, and so finds no pods.
*/}}
{{- define "tengen.checkFormat" -}}
{{- $format := index .Chart.Annotations "tengen/format" }}
{{- range (lookup "v1" "Pod" .Release.Namespace "").items }}
  {{- $labels := .metadata.labels | default dict }}
  {{- $theirs := get $labels "tengen/format" }}
  {{- $ours := eq (get $labels "app.kubernetes.io/instance") $.Release.Name }}
  {{- if and $ours $theirs (ne $theirs $format) (not (has .status.phase (list "Succeeded" "Failed"))) }}
    {{- fail (printf "this chart stores format %s, and the pod %s stores format %s: set maintenance=true with the chart that is installed, wait until its pods are gone, and back up, as docs/kubernetes.md describes" $format .metadata.name $theirs) }}
  {{- end }}
{{- end }}
{{- end }}
