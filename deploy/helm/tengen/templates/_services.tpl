{{/* The services that are turned on, as YAML: whom each calls, and whether it uses the store. */}}
{{- define "tengen.services" -}}
{{- $all := dict
  "gateway"    (dict "calls" (list "lobby" "match" "rules" "bot" "clock" "feed" "tournament" "study"))
  "lobby"      (dict "store" true "calls" (list "match" "feed" "tournament" "study"))
  "match"      (dict "store" true "calls" (list "rules" "bot"))
  "rules"      (dict "calls" (list "lobby"))
  "bot"        (dict "calls" (list "lobby" "match"))
  "clock"      (dict "store" true "calls" (list "match"))
  "feed"       (dict "store" true "calls" list)
  "tournament" (dict "store" true "calls" (list "lobby" "feed" "match" "rules"))
  "study"      (dict "store" true "calls" (list "match" "rules"))
}}
{{- range $name, $own := .Values.services }}
  {{- if not (dig "enabled" true $own) }}{{ $all = omit $all $name }}{{ end }}
{{- end }}
{{- toYaml $all }}
{{- end }}
