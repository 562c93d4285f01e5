version: v2
inputs:
  - directory: proto
# Each file's go_package says where its code goes: the API to pkg/api, stored
# formats into the service that owns them.
plugins:
  - local: [go, tool, protoc-gen-go]
    out: .
    opt: module=github.com/tengen-go/tengen
  - local: [go, tool, protoc-gen-go-grpc]
    out: .
    opt: module=github.com/tengen-go/tengen
  - local: [go, tool, protoc-gen-grpc-gateway]
    out: .
    opt: module=github.com/tengen-go/tengen
