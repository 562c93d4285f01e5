package api

import (
	"io"
	"net/http"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/protobuf/proto"

	"github.com/tengen-go/tengen/services/gateway/internal/apijson"
)

// exchange is the request body and the ResponseWriter that grpc-gateway is given, whether
// the request came by HTTP or on a socket. It keeps the outcome for that to send.
type exchange struct {
	io.ReadCloser
	body []byte

	target Target
	header http.Header
	answer []byte
	// err is the first error. A handler would reduce one of Decode's to its text.
	err error
}

func (x *exchange) Header() http.Header { return x.header }
func (x *exchange) WriteHeader(int)     {}

func (x *exchange) Write(data []byte) (int, error) {
	x.answer = append(x.answer, data...)
	return len(data), nil
}

// marshaler gives grpc-gateway the API's JSON.
type marshaler struct{ runtime.JSONPb }

func (*marshaler) Marshal(v any) ([]byte, error)             { return apijson.Marshal(v.(proto.Message)) }
func (*marshaler) NewDecoder(body io.Reader) runtime.Decoder { return body.(*exchange) }
