package server_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/tengen-go/tengen/cmd/tengen/servertest"
	"github.com/tengen-go/tengen/internal/store"
	"github.com/tengen-go/tengen/internal/testrig/must"
)

// request is a REST call that is about to be spoiled.
type request struct {
	*rand.Rand
	input                     protoreflect.MessageDescriptor
	method, path, body, token string
}

func pick[T any](r *request, choices ...T) T { return choices[r.IntN(len(choices))] }

func (r *request) junk() string {
	junk := []byte{'~'}
	for range r.IntN(40) {
		junk = append(junk, pick(r, byte(r.Uint32()), pick(r, []byte("\"\\{}[]:,%\x00\r\n<>")...)))
	}
	return string(junk)
}

// wrongValue returns a field of the request, with a value that it cannot have.
func (r *request) wrongValue() (name, value string) {
	if r.input.Fields().Len() == 0 {
		return "nothing", "1"
	}
	field := r.input.Fields().Get(r.IntN(r.input.Fields().Len()))
	switch {
	case field.Name() == "id": // The path's takes the place of any text.
		value = "1"
	case field.IsList():
		value = pick(r, `"A1"`, "[1]", "[null]", "[[]]")
	case field.Kind() == protoreflect.StringKind:
		value = pick(r, "1", "true", "[]", "{}", `"\ud800"`, `"`+strings.Repeat("x", 20_000)+`"`)
	case field.Kind() == protoreflect.MessageKind:
		value = pick(r, "1", `"x"`, "[]", `{"x": 1}`, `{"fischer": {"main": "-1s"}}`, `{"perTurn": {"limit": "1e99s"}}`, `{"board": {"rows": ["X"]}}`)
	default:
		value = pick(r, `"x"`, "[]", "{}", "1e99", "-2147483649", "-999", `"NaN"`, "0.3")
	}
	return field.JSONName(), value
}

// spoilers each make any request wrong.
var spoilers = []func(*request){
	func(r *request) { r.method = pick(r, "PUT", "DELETE", "PATCH", "BREW") },
	func(r *request) { r.path += "/" + url.PathEscape(r.junk()) },
	func(r *request) { r.path += "?" + url.QueryEscape(r.junk()) + "=1" },
	func(r *request) {
		r.path += "?" + pick(r, "pageSize", "after", "moveNumber") + "=" + pick(r, "%zz", "-1", "9999999999", "1&1", "1;")
	},
	func(r *request) { r.path += "?pageToken=" + url.QueryEscape(r.junk()) },
	func(r *request) { r.token = pick(r, r.token[:r.IntN(len(r.token))]+"~", r.token+"x", "service.x") },
}

// bodySpoilers each make any request with a body wrong.
var bodySpoilers = []func(*request){
	func(r *request) { r.body = r.junk() },
	func(r *request) { r.body = `{"requestId": "cut short"}`[:1+r.IntN(25)] },
	func(r *request) { r.body = pick(r, "[]", "null", "1", `""`, "{}{}", "{},", "\xff\xfe{\x00}\x00") },
	func(r *request) { r.body = `{"requestId": "a", "requestId": "b"}` },
	func(r *request) { r.body = strings.Repeat(pick(r, "[", `{"a":`), 1+r.IntN(12000)) },
	func(r *request) { r.body = fmt.Sprintf(`{%q: 1}`, r.junk()) },
}

func withWrongValue(r *request) {
	name, value := r.wrongValue()
	r.body = fmt.Sprintf(`{%q: %s}`, name, value)
}

// contents leaves out the one entity that changes by itself.
func contents(t *testing.T, s store.Store) (all []store.Commit) {
	must.Get(0, s.Dump(t.Context(), func(c store.Commit) error {
		if c.Key.Kind != "uptime" {
			all = append(all, c)
		}
		return nil
	}))
	return all
}

func TestMalformedRequestsAreRefusedAndChangeNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := servertest.Start(t)
		ann := logIn(t, s, "ann")
		id := ann.begin(logIn(t, s, ""), `"timeControl": {"none": {}}`, "E5", "C3").GetId()
		time.Sleep(time.Second)
		before, rng := contents(t, s.Store), rand.New(rand.NewPCG(1, 1))
		methods := slices.DeleteFunc(servedMethods(t), func(m protoreflect.MethodDescriptor) bool { return httpRule(m) == nil })
		slices.SortFunc(methods, func(a, b protoreflect.MethodDescriptor) int { return strings.Compare(nameOf(a), nameOf(b)) })
		for i := range 10_000 {
			method := methods[i%len(methods)]
			rule := httpRule(method)
			r := &request{rng, method.Input(), "GET", strings.Replace(rule.GetGet()+rule.GetPost(), "{id}", id, 1), "", ann.GetAccessToken()}
			spoil := pick(r, spoilers...)
			if rule.GetPost() != "" {
				r.method, r.body, spoil = "POST", "{}", pick(r, spoil, pick(r, bodySpoilers...), withWrongValue)
			}
			spoil(r)
			if e := refusal(t, send(t, s, r.method, r.path, r.body, "Authorization", "Bearer "+r.token)); e.GetCode()/100 != 4 { //nolint:bodyclose // refusal does
				t.Fatalf("%s %s %.200q: %v", r.method, r.path, r.body, e)
			}
		}
		if time.Sleep(time.Second); !reflect.DeepEqual(contents(t, s.Store), before) {
			t.Error("the store has changed")
		}
	})
}
