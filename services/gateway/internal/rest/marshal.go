package rest

import (
	"io"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
)

// encoding writes zero values out, so that a client need not know the defaults.
var encoding = protojson.MarshalOptions{EmitUnpopulated: true}

// marshaler is JSON, except that an HttpBody is its own bytes in both directions.
type marshaler struct{ runtime.HTTPBodyMarshaler }

func newMarshaler() runtime.Marshaler {
	return &marshaler{runtime.HTTPBodyMarshaler{Marshaler: &runtime.JSONPb{MarshalOptions: encoding}}}
}

func (*marshaler) NewDecoder(r io.Reader) runtime.Decoder {
	return runtime.DecoderFunc(func(target any) error {
		data, err := io.ReadAll(r)
		if file, raw := target.(**httpbody.HttpBody); raw {
			*file = &httpbody.HttpBody{Data: data}
		} else if err == nil {
			err = protojson.Unmarshal(data, target.(proto.Message))
		}
		return err
	})
}
