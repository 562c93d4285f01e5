// Package protodeps gives the .proto files of other projects that Tengen's protos import,
// and those of its errors' details. They are printed from the descriptors in their Go
// modules, which needs no schema registry and keeps them at the versions in go.mod.
package protodeps

import (
	_ "embed"
	"fmt"
	"strings"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"github.com/jhump/protoreflect/v2/protoprint"
	"google.golang.org/genproto/googleapis/api/annotations"
	"google.golang.org/genproto/googleapis/api/httpbody"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// The licence of the printed files, which asks that a copy of it go with them.
//
//go:embed apache-2.0.txt
var licence []byte

const licenceFile = "apache-2.0.txt"

// A descriptor has no comments, so the notice of each file's owner is put back.
const notice = `// Copyright %s
//
// Licensed under the Apache License, Version 2.0, which is in %s.
// This file is not part of Tengen. It was printed from the compiled original,
// and so lacks the original's comments and layout.

`

// Files returns each file by the path that imports it, and their licence.
func Files() (map[string][]byte, error) {
	files := map[string][]byte{licenceFile: licence}
	for descriptor, owner := range map[protoreflect.FileDescriptor]string{
		annotations.File_google_api_annotations_proto:  "2025 Google LLC",
		annotations.File_google_api_http_proto:         "2026 Google LLC",
		httpbody.File_google_api_httpbody_proto:        "2026 Google LLC",
		errdetails.File_google_rpc_error_details_proto: "2026 Google LLC",
		status.File_google_rpc_status_proto:            "2026 Google LLC",
		validate.File_buf_validate_validate_proto:      "2023-2026 Buf Technologies, Inc.",
	} {
		var text strings.Builder
		fmt.Fprintf(&text, notice, owner, licenceFile)
		if err := new(protoprint.Printer).PrintProtoFile(descriptor, &text); err != nil {
			return nil, fmt.Errorf("print %s: %w", descriptor.Path(), err)
		}
		files[descriptor.Path()] = []byte(text.String())
	}
	return files, nil
}
