apiVersion: 1
providers:
  - {name: Tengen, type: file, options: {path: /etc/grafana/dashboards}}
