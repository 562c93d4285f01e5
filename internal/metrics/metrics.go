// Package metrics defines all that a process tells Prometheus. Every label takes
// its values from the code, so none grows with users or matches.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// seconds runs from a call in memory to one that has timed out.
var seconds = []float64{.0005, .001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10}

// The calls that a process serves and makes.
var (
	RPCs         = counter("rpcs_total", "gRPC calls and streams that have ended, by the reason of their error or OK.", "method", "reason")
	RPCSeconds   = histogram("rpc_seconds", "How long gRPC calls took, streams aside.", "method")
	Requests     = counter("http_requests_total", "REST calls and streams that have ended.", "route", "status")
	OpenStreams  = gauge("open_streams", "gRPC streams that are open. Those of WatchMatch are the watchers.", "method")
	Commits      = counter("commits_total", "Commits to the store: stored, conflict or failed.", "kind", "outcome")
	CommitLength = histogram("commit_seconds", "How long commits to the store took.").WithLabelValues()
)

// BuildInfo says which release a process runs.
var BuildInfo = gauge("build_info", "Always 1. The labels are the release and the format of the data that it writes.", "version", "format")

// NewestBackup has a sample only in "tengen backup --daily-at".
var NewestBackup = gauge("newest_backup_timestamp_seconds", "When the newest backup in the directory was begun, or 0 if it has none.")

// Each is 1 while that tier could lose data, or has.
var (
	unfit        = gauge("store_unfit", "1 while a tier of the store is refused, since it could lose data or has lost some.", "tier")
	StoreUnfit   = unfit.WithLabelValues("first")
	ArchiveUnfit = unfit.WithLabelValues("archive")
)

// JobFailures counts the failures of background work.
var JobFailures = counter("job_failures_total", "Steps of background work that ended in an error or a panic.", "work", "kind")

// The life of matches.
var (
	LiveMatches     = gauge("live_matches", "Matches being played or counted, in the whole deployment.").WithLabelValues()
	FanOutDelay     = histogram("fanout_delay_seconds", "From the start of a commit until a watcher has been sent its events.").WithLabelValues()
	TimeoutLateness = histogram("timeout_lateness_seconds", "How long after its deadline a timeout was decided.").WithLabelValues()
	BotQueue        = gauge("bot_queue", "Calls that are waiting for one of the engine's workers.").WithLabelValues()
)

// The feed and its webhooks.
var (
	FeedEvents        = counter("feed_events_total", "Events added to the feed.").WithLabelValues()
	webhookAttempts   = counter("webhook_attempts_total", "Attempts to deliver an event to a webhook: delivered or failed.", "outcome")
	WebhooksDelivered = webhookAttempts.WithLabelValues("delivered")
	WebhooksFailed    = webhookAttempts.WithLabelValues("failed")
	WebhookMisses     = counter("webhook_misses_total", "Events that a webhook gave up.").WithLabelValues()
	WebhookAlerts     = gauge("webhook_alerts", "Webhooks that are paused and need an admin.").WithLabelValues()
	WebhookBacklog    = gauge("webhook_backlog", "How many events of the feed the slowest running webhook has yet to come to.").WithLabelValues()
)

func counter(name, help string, labels ...string) *prometheus.CounterVec {
	return promauto.NewCounterVec(prometheus.CounterOpts{Namespace: "tengen", Name: name, Help: help}, labels)
}

func gauge(name, help string, labels ...string) *prometheus.GaugeVec {
	return promauto.NewGaugeVec(prometheus.GaugeOpts{Namespace: "tengen", Name: name, Help: help}, labels)
}

func histogram(name, help string, labels ...string) *prometheus.HistogramVec {
	return promauto.NewHistogramVec(prometheus.HistogramOpts{Namespace: "tengen", Name: name, Help: help, Buckets: seconds}, labels)
}
