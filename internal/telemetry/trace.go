// Package telemetry sets up a process's traces and logs.
package telemetry

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"time"

	"go.opentelemetry.io/contrib/propagators/autoprop"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/exporters/stdout/stdouttrace"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
)

// flushTimeout keeps a dead collector from holding up a shutdown.
const flushTimeout = time.Second

// StartTracing sends the process's spans where the standard OTEL_* variables say:
// to an OTLP endpoint, or to standard output. With neither named it does nothing.
// Call stop before exiting.
func StartTracing(ctx context.Context, service string, logger *slog.Logger) (stop func(), err error) {
	options, err := exporters(ctx, logger)
	if err != nil || len(options) == 0 {
		return func() {}, err
	}
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { logger.Warn("tracing failed", "error", err) }))
	source, err := resource.New(ctx, resource.WithAttributes(attribute.String("service.name", service)), resource.WithHost(), resource.WithFromEnv())
	if err != nil {
		return nil, fmt.Errorf("read OTEL_RESOURCE_ATTRIBUTES: %w", err)
	}
	provider := sdktrace.NewTracerProvider(append(options, sdktrace.WithResource(source))...)
	otel.SetTracerProvider(provider)
	propagator := autoprop.NewTextMapPropagator(propagation.TraceContext{})
	if len(propagator.Fields()) == 0 {
		propagator = noPropagation{}
	}
	otel.SetTextMapPropagator(propagator)
	return func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), flushTimeout)
		defer cancel()
		if err := provider.Shutdown(ctx); err != nil {
			logger.WarnContext(ctx, "the last spans were not sent", "error", err)
		}
	}, nil
}

// exporters returns a batcher for each exporter that is asked for. A batcher drops
// spans rather than wait when its queue is full.
func exporters(ctx context.Context, logger *slog.Logger) (batchers []sdktrace.TracerProviderOption, err error) {
	if strings.EqualFold(os.Getenv("OTEL_SDK_DISABLED"), "true") {
		return nil, nil
	}
	for name := range strings.SplitSeq(cmp.Or(os.Getenv("OTEL_TRACES_EXPORTER"), "otlp"), ",") {
		var exporter sdktrace.SpanExporter
		switch name = strings.TrimSpace(name); {
		case name == "none", name == "otlp" && setting("ENDPOINT") == "":
			continue
		case name == "otlp":
			exporter, err = otlpExporter(ctx)
		case name == "console":
			exporter, err = stdouttrace.New(stdouttrace.WithWriter(os.Stdout))
		default:
			logger.WarnContext(ctx, "OTEL_TRACES_EXPORTER names an exporter that is not otlp, console or none", "name", name)
			continue
		}
		if err != nil {
			return nil, err
		}
		batchers = append(batchers, sdktrace.WithBatcher(exporter))
	}
	return batchers, nil
}

func otlpExporter(ctx context.Context) (sdktrace.SpanExporter, error) {
	switch protocol := setting("PROTOCOL"); protocol {
	case "grpc":
		return otlptracegrpc.New(ctx)
	case "http/protobuf", "http/json", "":
		return otlptracehttp.New(ctx)
	default:
		return nil, fmt.Errorf("OTEL_EXPORTER_OTLP_PROTOCOL is %q, and must be grpc, http/protobuf or http/json", protocol)
	}
}

// noPropagation stands for OTEL_PROPAGATORS=none. It names fields all the same,
// since that is how package rpc tells that spans are wanted.
type noPropagation struct{ propagation.TraceContext }

func (noPropagation) Inject(context.Context, propagation.TextMapCarrier) {}

func (noPropagation) Extract(ctx context.Context, _ propagation.TextMapCarrier) context.Context {
	return ctx
}

func setting(name string) string {
	return cmp.Or(os.Getenv("OTEL_EXPORTER_OTLP_TRACES_"+name), os.Getenv("OTEL_EXPORTER_OTLP_"+name))
}
