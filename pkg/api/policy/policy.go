// Package policy reads the options that a method's proto gives it: who may call
// it, how often, for how long, and whether a call may be sent again.
package policy

import (
	"strings"
	"sync"
	"time"

	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"

	apiv1 "github.com/tengen-go/tengen/pkg/api/tengen/api/v1"
)

const usualTimeout = 10 * time.Second

// Policy is a method's options. access.proto says what each means.
type Policy struct {
	Access  apiv1.Access
	Scope   apiv1.Scope
	Rate    apiv1.Rate
	Timeout time.Duration

	Retry, Quiet, WithoutLogin, Speech, EndsLogin, LargeAnswer bool

	// Closable is set for a call that anyone may make, but for which a closed site wants
	// a login or a key.
	Closable bool

	// Metered is set for a call that changes nothing and has no rate of its own. It
	// counts against a budget of bytes, and as LeastBytes at least.
	Metered    bool
	LeastBytes int

	// KeepsBytes, KeepsText and KeepsAct say what a call takes from the budgets for stored bytes.
	KeepsBytes          int
	KeepsText, KeepsAct bool
}

var byMethod sync.Map

// Of returns the policy of a method, named as in "/pkg.Service/Method". One that
// is not known has no access.
func Of(method string) Policy {
	if known, ok := byMethod.Load(method); ok {
		return known.(Policy)
	}
	name := protoreflect.FullName(strings.ReplaceAll(strings.TrimPrefix(method, "/"), "/", "."))
	descriptor, _ := protoregistry.GlobalFiles.FindDescriptorByName(name)
	found, ok := descriptor.(protoreflect.MethodDescriptor)
	if !ok {
		return Policy{Timeout: usualTimeout}
	}
	p := Read(found)
	byMethod.Store(method, p)
	return p
}

// Read returns the policy in a method's descriptor.
func Read(method protoreflect.MethodDescriptor) Policy {
	option := func(e protoreflect.ExtensionType) any { return proto.GetExtension(method.Options(), e) }
	seconds, _ := option(apiv1.E_TimeoutSeconds).(int32)
	p := Policy{
		Access:       option(apiv1.E_Access).(apiv1.Access),
		Scope:        option(apiv1.E_Scope).(apiv1.Scope),
		Rate:         option(apiv1.E_Rate).(apiv1.Rate),
		Timeout:      time.Duration(seconds) * time.Second,
		Retry:        option(apiv1.E_Retry).(bool),
		Quiet:        option(apiv1.E_Quiet).(bool),
		WithoutLogin: option(apiv1.E_WithoutLogin).(bool),
		Speech:       option(apiv1.E_Speech).(bool),
		EndsLogin:    option(apiv1.E_EndsLogin).(bool),
		LargeAnswer:  option(apiv1.E_LargeAnswer).(bool),
	}
	p.Closable = p.Access == apiv1.Access_ACCESS_ANYONE && !p.WithoutLogin && !option(apiv1.E_ForLoginPage).(bool)
	keeps, _ := option(apiv1.E_KeepsKib).(int32)
	p.KeepsBytes, p.KeepsText, p.KeepsAct = int(keeps)<<10, option(apiv1.E_KeepsText).(bool), option(apiv1.E_KeepsAct).(bool)
	kib, _ := option(apiv1.E_LeastKib).(int32)
	route, _ := option(annotations.E_Http).(*annotations.HttpRule)
	// Anyone may ask the rules service, which takes its questions by POST.
	reads := route.GetGet() != "" || p.Access == apiv1.Access_ACCESS_ANYONE && !p.WithoutLogin
	p.Metered = reads && !option(apiv1.E_Unmetered).(bool) && (p.Rate == apiv1.Rate_RATE_UNSPECIFIED || p.Rate == apiv1.Rate_RATE_STREAMS)
	p.LeastBytes = int(kib) << 10
	if p.Timeout == 0 {
		p.Timeout = usualTimeout
	}
	return p
}

// Methods returns every method of Tengen's that the program has linked in.
func Methods() []protoreflect.MethodDescriptor {
	var all []protoreflect.MethodDescriptor
	protoregistry.GlobalFiles.RangeFiles(func(file protoreflect.FileDescriptor) bool {
		if !strings.HasPrefix(string(file.Package()), "tengen.") {
			return true
		}
		for i := range file.Services().Len() {
			methods := file.Services().Get(i).Methods()
			for j := range methods.Len() {
				all = append(all, methods.Get(j))
			}
		}
		return true
	})
	return all
}
