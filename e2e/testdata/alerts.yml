# For promtool test rules: ten good minutes, and then ten bad ones.
rule_files: [../../deploy/alerts.yml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="match"}', values: 1x10 0x10}
      - {series: 'up{job="gateway"}', values: 1x20}
      - {series: 'up{job="lobby"}', values: 1x20}
      - {series: 'up{job="rules"}', values: 1x20}
      - {series: 'up{job="bot"}', values: 1x20}
      - {series: 'up{job="clock"}', values: 1x20}
      - {series: 'up{job="feed"}', values: 1x20}
      - {series: 'up{job="tournament"}', values: 1x20}
      - {series: 'up{job="study"}', values: 1x20}
      - {series: 'tengen_http_requests_total{status="200"}', values: 0+600x20}
      - {series: 'tengen_http_requests_total{status="503"}', values: 0x10 60+60x10}
      - {series: 'tengen_commits_total{outcome="failed"}', values: 0x10 60+60x10}
      - {series: 'tengen_rpc_seconds_bucket{method="MatchService/PlayMove",le="0.1"}', values: 0+600x10 6000x10}
      - {series: 'tengen_rpc_seconds_bucket{method="MatchService/PlayMove",le="1"}', values: 0+600x20}
      - {series: 'tengen_rpc_seconds_bucket{method="MatchService/PlayMove",le="+Inf"}', values: 0+600x20}
      - {series: 'tengen_timeout_lateness_seconds_bucket{le="0.1"}', values: 0+6x10 60x10}
      - {series: 'tengen_timeout_lateness_seconds_bucket{le="10"}', values: 0+6x20}
      - {series: 'tengen_timeout_lateness_seconds_bucket{le="+Inf"}', values: 0+6x20}
      - {series: tengen_bot_queue, values: 0x10 50x10}
      - {series: 'tengen_job_failures_total{work="results",kind="panic"}', values: 0x10 1+1x10}
      - {series: 'tengen_webhook_attempts_total{outcome="delivered"}', values: 0+60x20}
      - {series: 'tengen_webhook_attempts_total{outcome="failed"}', values: 0x10 60+60x10}
      - {series: tengen_webhook_alerts, values: 0x10 1x10}
      - {series: tengen_newest_backup_timestamp_seconds, values: 0x20}
      - {series: 'tengen_store_unfit{tier="archive"}', values: 0x10 1x10}
    promql_expr_test:
      - {expr: count(ALERTS), eval_time: 10m, exp_samples: []}
      - {expr: 'count(ALERTS{alertstate="firing"})', eval_time: 20m, exp_samples: [{labels: '{}', value: 10}]}
  # A service that has left DNS stays down for as long as it is gone.
  - interval: 1m
    input_series:
      - {series: 'up{job="match"}', values: 1x10 stale}
    promql_expr_test:
      - {expr: 'count(ALERTS{alertname="ServiceDown",job="match",alertstate="firing"})', eval_time: 3h, exp_samples: [{labels: '{}', value: 1}]}
      # Nothing has said when backups are taken, as with one process and cron.
      - {expr: 'count(ALERTS{alertname="BackupMissing"})', eval_time: 3h, exp_samples: []}
  # The last backup was a day before the start, and its service is gone.
  - interval: 1m
    input_series:
      - {series: tengen_newest_backup_timestamp_seconds, values: -86400x10 stale}
    promql_expr_test: &late
      - {expr: 'count(ALERTS{alertname="BackupMissing"})', eval_time: 50m, exp_samples: []}
      - {expr: 'count(ALERTS{alertname="BackupMissing",alertstate="firing"})', eval_time: 2h10m, exp_samples: [{labels: '{}', value: 1}]}
  # The chart's CronJob last worked then.
  - interval: 1m
    input_series:
      - {series: 'kube_cronjob_created{cronjob="tengen-backup"}', values: -864000x130}
      - {series: 'kube_cronjob_status_last_successful_time{cronjob="tengen-backup"}', values: -86400x130}
    promql_expr_test: *late
  # It was made then, and has never worked.
  - interval: 1m
    input_series:
      - {series: 'kube_cronjob_created{cronjob="tengen-backup"}', values: -86400x130}
    promql_expr_test: *late
