global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: tengen
    # Compose gives a service's name an address for each replica.
    dns_sd_configs:
      - names: [gateway, lobby, match, rules, bot, clock, feed, tournament, study, backup]
        type: A
        port: 9100
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: job
