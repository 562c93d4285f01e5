groups:
  - name: tengen
    rules:
      - alert: ServiceDown
        # A container that has stopped leaves DNS, and then has no sample at all.
        expr: max by (job) (up offset 1h or up) unless on (job) up == 1
        for: 1m
        annotations: {summary: "No replica of {{ $labels.job }} answers."}
      - alert: CallsFailing
        expr: sum(rate(tengen_http_requests_total{status=~"5.."}[5m])) / sum(rate(tengen_http_requests_total[5m])) > 0.01
        for: 5m
        annotations: {summary: More than 1% of REST calls fail. The dashboard shows which calls and why.}
      - alert: StoreRefusing
        expr: sum(rate(tengen_commits_total{outcome="failed"}[2m])) > 0
        for: 3m
        annotations: {summary: "Commits fail: Redis is down or full, or lacks the replicas that wait_replicas asks for."}
      - alert: MovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(tengen_rpc_seconds_bucket{method="MatchService/PlayMove"}[5m]))) > 0.5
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
