version: v2
modules:
  - path: proto
  # Other projects' files, which `go run ./tools/protodeps` writes. With no Go, see proto/README.md.
  - path: .protodeps
lint:
  use: [STANDARD]
  ignore: [.protodeps]
  ignore_only:
    # Calls that answer with a match share one response message, a file is sent
    # as itself, and a stream's messages are bare events.
    RPC_REQUEST_RESPONSE_UNIQUE: [proto/tengen/feed, proto/tengen/lobby, proto/tengen/match, proto/tengen/rules, proto/tengen/study, proto/tengen/tournament]
    RPC_RESPONSE_STANDARD_NAME: [proto/tengen/feed, proto/tengen/lobby, proto/tengen/match, proto/tengen/rules, proto/tengen/study, proto/tengen/tournament]
    # A move is the same request whichever answer it asks for.
    RPC_REQUEST_STANDARD_NAME: [proto/tengen/match/v1/match_service.proto]
    # A reason is spelled on the wire as it is in the enum: KO, not REASON_KO.
    ENUM_VALUE_PREFIX: [proto/tengen/api/v1/errors.proto]
    # The account is read by every service, and the lobby's other records by the lobby.
    PACKAGE_SAME_GO_PACKAGE: [proto/tengen/stored/lobby]
# Two things must not break: the API that users call, and the encoding of stored data.
breaking:
  use: [FILE, WIRE]
  ignore: [.protodeps]
  ignore_only:
    # A stored field may be renamed, or dropped if its number is reserved. The
    # migration's tests show that what was in it is carried over.
    FIELD_NO_DELETE: [proto/tengen/stored, proto/tengen/match/v1/control_service.proto]
    FIELD_SAME_CARDINALITY: [proto/tengen/stored]
    FIELD_SAME_JSON_NAME: [proto/tengen/stored]
    FIELD_SAME_NAME: [proto/tengen/stored]
    FILE_NO_DELETE: [proto/tengen/stored]
    FILE_SAME_GO_PACKAGE: [proto/tengen/stored]
    # The other two files have calls that only services make, beside messages that
    # users see or that are stored.
    MESSAGE_NO_DELETE: [proto/tengen/stored, proto/tengen/match/v1/control_service.proto, proto/tengen/bot/v1/bot_service.proto]
    RPC_NO_DELETE: [proto/tengen/match/v1/control_service.proto, proto/tengen/bot/v1/bot_service.proto]
