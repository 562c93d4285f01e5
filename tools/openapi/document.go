package main

import (
	_ "embed"
	"slices"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/internal/version"
	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
)

//go:embed overview.md
var overview string

const jsonType = "application/json"

// fileTypes gives the media type of each method that takes or gives a file,
// which google.api.HttpBody leaves unsaid.
var fileTypes = map[string]string{
	"exportSgf":             "application/x-go-sgf",
	"parseRecords":          "application/x-go-sgf",
	"createReview":          "application/x-go-sgf",
	"exportReviewSgf":       "application/x-go-sgf",
	"exportWallList":        "text/csv",
	"exportEgfTable":        "text/plain",
	"exportTournamentGames": "application/x-go-sgf",
	"importBoard":           "application/x-go-sgf",
	"exportBoardSgf":        "application/x-go-sgf",
	"createProblemSet":      "application/x-go-sgf",
	"exportProblemSetSgf":   "application/x-go-sgf",
	"getPicture":            "image/svg+xml",
}

func (a *api) document() ([]byte, error) {
	examples, err := a.loadExamples()
	if err != nil {
		return nil, err
	}
	var tags []object
	paths := object{}
	for i, r := range a.routes {
		if i == 0 || a.routes[i-1].tag() != r.tag() {
			tags = append(tags, object{{"name", r.tag()}, {"description", comment(r.Parent())}})
		}
		at := slices.IndexFunc(paths, func(m member) bool { return m.key == r.path })
		if at < 0 {
			at = len(paths)
			paths.set(r.path, &object{})
		}
		paths[at].value.(*object).set(strings.ToLower(r.verb), a.operation(r, examples))
	}
	return object{
		{"openapi", "3.1.0"},
		{"info", object{
			{"title", "Tengen"},
			{"version", version.Number},
			{"description", strings.TrimSpace(overview)},
			{"license", object{{"name", "MIT"}, {"identifier", "MIT"}}},
		}},
		{"tags", tags},
		{"paths", paths},
		{"components", object{
			{"securitySchemes", object{{"bearer", object{
				{"type", "http"},
				{"scheme", "bearer"},
				{"description", "The `accessToken` of a login, or a service's key."},
			}}}},
			{"responses", object{{"Error", errorAnswer(examples)}}},
			{"schemas", a.schemas()},
		}},
	}.indented()
}

func (a *api) schemas() object {
	schemas := object{}
	for _, m := range sorted(a.sent) {
		schemas.set(a.typeName(m, fromServer), a.messageSchema(m, fields(m), fromServer))
	}
	for _, m := range sorted(a.received) {
		// A request's schema is its body: the other fields are parameters.
		of := fields(m)
		if at := slices.IndexFunc(a.routes, func(r route) bool { return r.Input() == m }); at >= 0 {
			if !a.routes[at].jsonBody {
				continue
			}
			of = a.routes[at].inBody
		}
		schemas.set(a.typeName(m, fromCaller), a.messageSchema(m, of, fromCaller))
	}
	for _, e := range sorted(a.enums) {
		schemas.set(shortName(e.FullName()), enumSchema(e))
	}
	slices.SortFunc(schemas, func(x, y member) int { return strings.Compare(x.key, y.key) })
	return schemas
}

func (a *api) operation(r route, examples *examples) object {
	summary, _, _ := strings.Cut(comment(r), ". ")
	security := []object{{{"bearer", []string{}}}}
	if r.policy.Access == apiv1.Access_ACCESS_ANYONE {
		security = append(security, object{})
	}
	op := object{
		{"operationId", r.id()},
		{"tags", []string{r.tag()}},
		{"summary", strings.TrimSuffix(summary, ".")},
		{"description", r.description()},
		{"security", security},
	}
	if parameters := a.parameters(r); parameters != nil {
		op.set("parameters", parameters)
	}
	switch {
	case r.jsonBody:
		body := object{{"schema", ref(a.typeName(r.Input(), fromCaller))}, {"example", examples.request(r)}}
		op.set("requestBody", object{{"required", true}, {"content", object{{jsonType, body}}}})
	case r.takesFile():
		op.set("requestBody", object{{"required", true}, {"content", fileContent(r)}})
	}
	op.set("responses", a.responses(r, examples))
	return op
}

func (a *api) parameters(r route) []object {
	var all []object
	add := func(in string, f protoreflect.FieldDescriptor) {
		all = append(all, object{
			{"name", f.JSONName()},
			{"in", in},
			{"description", comment(f)},
			{"required", in == "path" || refusesZero(f)},
			{"schema", a.fieldSchema(f, fromCaller)},
		})
	}
	for _, f := range r.inPath {
		add("path", f)
	}
	for _, f := range r.inQuery {
		add("query", f)
	}
	if r.IsStreamingServer() && r.Input().Fields().ByName("after") != nil {
		all = append(all, object{
			{"name", "Last-Event-ID"},
			{"in", "header"},
			{"description", "The `id` of the last Server-Sent Event that the caller has, in place of `after`."},
			{"schema", object{{"type", "string"}}},
		})
	}
	return all
}

func (a *api) responses(r route, examples *examples) object {
	answer := object{{"schema", ref(a.typeName(r.Output(), fromServer))}}
	if example := examples.answer(r.Output()); example != nil {
		answer.set("example", example)
	}
	responses := object{}
	switch {
	case isFile(r.Output()):
		responses.set("200", object{{"description", "The file."}, {"content", fileContent(r)}})
	case r.IsStreamingServer():
		answer[0].value = object{{"anyOf", []any{answer[0].value, ref("ErrorResponse")}}}
		responses.set("200", object{
			{"description", "A stream. The schema is that of one message: a line of NDJSON, or the `data` of a " +
				"Server-Sent Event. An error, if there is one, is the last."},
			{"content", object{{"application/x-ndjson", answer}, {"text/event-stream", answer}}},
		})
		if r.id() == "watchMatch" {
			responses.set("204", object{{"description", "A Server-Sent Events stream was resumed at the end of " +
				"a finished match. This stops an `EventSource` from reconnecting."}})
		}
	default:
		responses.set("200", object{{"description", comment(r.Output())}, {"content", object{{jsonType, answer}}}})
	}
	responses.set("default", object{{"$ref", "#/components/responses/Error"}})
	return responses
}

func fileContent(r route) object {
	mediaType, known := fileTypes[r.id()]
	if !known {
		panic("fileTypes has no media type for " + r.id())
	}
	raw := member{mediaType, object{{"schema", object{{"type", "string"}, {"format", "binary"}}}}}
	if !r.takesFile() {
		return object{raw}
	}
	// Most generated clients encode any body as JSON, so that form comes first.
	text := object{{"type", "string"}, {"description", "The file's text. One that is not UTF-8 must be sent as it is."}}
	return object{{jsonType, object{{"schema", text}, {"example", exampleRecord}}}, raw}
}

func errorAnswer(examples *examples) object {
	return object{
		{"description", "Every error has this shape, with a 4xx or 5xx status."},
		{"headers", object{{"Retry-After", object{
			{"description", "With `RATE_LIMITED`, the seconds to wait."},
			{"schema", object{{"type", "integer"}}},
		}}}},
		{"content", object{{jsonType, object{
			{"schema", ref("ErrorResponse")},
			{"example", examples.written[errorResponse]},
		}}}},
	}
}
