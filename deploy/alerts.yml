groups:
  - name: tengen
    rules:
      - alert: ServiceDown
        # A container that has stopped leaves DNS, and then has no sample at all.
        # So each service is named here.
        expr: >-
          (label_replace(vector(1), "job", "gateway", "", "")
          or label_replace(vector(1), "job", "lobby", "", "")
          or label_replace(vector(1), "job", "match", "", "")
          or label_replace(vector(1), "job", "rules", "", "")
          or label_replace(vector(1), "job", "bot", "", "")
          or label_replace(vector(1), "job", "clock", "", "")
          or label_replace(vector(1), "job", "feed", "", "")
          or label_replace(vector(1), "job", "tournament", "", "")
          or label_replace(vector(1), "job", "study", "", ""))
          unless on (job) up == 1
        for: 1m
        annotations: {summary: "No replica of {{ $labels.job }} answers."}
      - alert: CallsFailing
        expr: sum(rate(tengen_http_requests_total{status=~"5.."}[5m])) / sum(rate(tengen_http_requests_total[5m])) > 0.01
        for: 5m
        annotations: {summary: More than 1% of REST calls fail. The dashboard shows which calls and why.}
      - alert: StoreRefusing
        expr: sum(rate(tengen_commits_total{outcome="failed"}[2m])) > 0
        for: 3m
        annotations: {summary: "Commits fail: Redis is down or full, or a replica of it is missing."}
      - alert: StoreUnfit
        expr: max by (tier) (tengen_store_unfit) > 0
        annotations: {summary: "The {{ $labels.tier }} tier of the store has lost data, or could. The log says what to do."}
      - alert: MovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(tengen_rpc_seconds_bucket{method=~"MatchService/PlayMove(Short)?"}[5m]))) > 0.5
        for: 5m
        annotations: {summary: One move in a hundred takes over half a second.}
      - alert: TimeoutsLate
        expr: histogram_quantile(0.9, sum by (le) (rate(tengen_timeout_lateness_seconds_bucket[5m]))) > 1
        for: 5m
        annotations: {summary: Timeouts come over a second late. The clock service is down or behind.}
      - alert: BotOverloaded
        expr: avg(tengen_bot_queue) > 10
        for: 5m
        annotations: {summary: The CPU opponent is thinking less to keep up. Add bot replicas.}
      - alert: WorkPanicking
        expr: sum by (work) (increase(tengen_job_failures_total{kind="panic"}[5m])) > 0
        annotations: {summary: 'The background work "{{ $labels.work }}" panics. The log has the item and the stack.'}
      - alert: WebhookFailing
        expr: sum(rate(tengen_webhook_attempts_total{outcome="failed"}[5m])) / sum(rate(tengen_webhook_attempts_total[5m])) > 0.1
        for: 5m
        annotations: {summary: 'Over 10% of webhook deliveries fail. "tengen admin webhooks list" shows whose.'}
      - alert: WebhookPaused
        expr: max(tengen_webhook_alerts) > 0
        annotations: {summary: 'A webhook is paused, and its events are piling up. "tengen admin webhooks list" says why.'}
      - alert: BackupMissing
        # "tengen backup --daily-at" is remembered for 15 days after it stops, and the chart's
        # CronJob is seen through kube-state-metrics. With neither, this stays silent.
        expr: >-
          time() - max(max_over_time(tengen_newest_backup_timestamp_seconds[15d])
          or kube_cronjob_status_last_successful_time{cronjob=~".*tengen.*-backup"}
          or kube_cronjob_created{cronjob=~".*tengen.*-backup"}) > 25 * 3600
        for: 1h
        annotations: {summary: The nightly backup is late. The log of the backup service or Job says why.}
