version: v2
modules:
  - path: proto
  - path: .protodeps
lint:
  use: [STANDARD]
  ignore: [.protodeps]
  ignore_only:
    # Calls that answer with a match share one response message, a file is sent
    # as itself, and a stream's messages are bare events.
    RPC_REQUEST_RESPONSE_UNIQUE: [proto/tengen/feed, proto/tengen/lobby, proto/tengen/match, proto/tengen/rules, proto/tengen/tournament]
    RPC_RESPONSE_STANDARD_NAME: [proto/tengen/feed, proto/tengen/lobby, proto/tengen/match, proto/tengen/rules, proto/tengen/tournament]
    # A move is the same request whichever answer it asks for.
    RPC_REQUEST_STANDARD_NAME: [proto/tengen/match/v1/match_service.proto]
    # A reason is spelled on the wire as it is in the enum: KO, not REASON_KO.
    ENUM_VALUE_PREFIX: [proto/tengen/api/v1/errors.proto]
breaking:
  use: [FILE]
  ignore: [.protodeps]
