// Command protodeps writes the .proto files that Tengen's protos import into
// .protodeps, from the descriptors in their Go modules. That keeps the build
// free of a schema registry, and the imports at the versions in go.mod.
package main

import (
	"log"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"github.com/jhump/protoreflect/v2/protoprint"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/protobuf/reflect/protoreflect"
)

func main() {
	imports := []protoreflect.FileDescriptor{
		annotations.File_google_api_annotations_proto,
		annotations.File_google_api_http_proto,
		httpbody.File_google_api_httpbody_proto,
		validate.File_buf_validate_validate_proto,
	}
	if err := new(protoprint.Printer).PrintProtosToFileSystem(imports, ".protodeps"); err != nil {
		log.Fatal(err)
	}
}
