package server

import (
	"net/http"
	"net/http/pprof"

	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// serveAdmin serves metrics and profiles. They take no login, so the address is
// for operators alone.
func (s *Server) serveAdmin() {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.Handler())
	// Not pprof.Cmdline: a Redis URL on the command line may hold a password.
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	s.admin = &http.Server{Handler: mux, ReadHeaderTimeout: headerTimeout}
	s.serving.Go(func() { s.report(s.admin.Serve(s.config.Admin)) })
}
