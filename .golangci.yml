version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errchkjson
    - errname
    - errorlint
    - exptostd
    - fatcontext
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - godox
    - gosec
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nilerr
    - nilnesserr
    - noctx
    - nolintlint
    - nosprintfhostport
    - predeclared
    - reassign
    - revive
    - sloglint
    - spancheck
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        libraries:
          files: ["**/pkg/**", "!$test"]
          deny:
            - {pkg: github.com/tengen-go/tengen/internal, desc: imports run downward}
            - {pkg: github.com/tengen-go/tengen/services, desc: imports run downward}
            - {pkg: github.com/tengen-go/tengen/cmd, desc: imports run downward}
        shared:
          files: ["${base-path}/internal/**", "!$test"]
          deny:
            - {pkg: github.com/tengen-go/tengen/services, desc: imports run downward}
            - {pkg: github.com/tengen-go/tengen/cmd, desc: imports run downward}
        services:
          files: ["**/services/**", "!$test"]
          deny:
            - {pkg: github.com/tengen-go/tengen/cmd, desc: imports run downward}
            - {pkg: github.com/tengen-go/tengen/services/bot$, desc: call a service by its generated client}
            - {pkg: github.com/tengen-go/tengen/services/clock$, desc: call a service by its generated client}
            - {pkg: github.com/tengen-go/tengen/services/feed$, desc: call a service by its generated client}
            - {pkg: github.com/tengen-go/tengen/services/gateway$, desc: call a service by its generated client}
            - {pkg: github.com/tengen-go/tengen/services/lobby$, desc: call a service by its generated client}
            - {pkg: github.com/tengen-go/tengen/services/match$, desc: call a service by its generated client}
            - {pkg: github.com/tengen-go/tengen/services/rules$, desc: call a service by its generated client}
            - {pkg: github.com/tengen-go/tengen/services/study$, desc: call a service by its generated client}
            - {pkg: github.com/tengen-go/tengen/services/tournament$, desc: call a service by its generated client}
        test-rigs:
          files: ["!$test", "!**/testrig/**"]
          deny:
            - {pkg: github.com/tengen-go/tengen/internal/testrig, desc: it is for tests}
            - {pkg: github.com/tengen-go/tengen/cmd/tengen/servertest, desc: it is for tests}
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    gocritic:
      disabled-checks:
        - appendAssign # reusing part of a slice is meant
        - mapKey # tests of parsers have keys with spaces
    gocognit:
      min-complexity: 25
    gosec:
      excludes:
        - G104 # errcheck reports these
        - G115 # board sizes and move numbers are bounded where they enter
        - G204 # running a named program is what the bridge and the tests are for
        - G304 # so is reading a named file
        - G703 # or writing one, when the name is the operator's
        - G404 # playouts and jitter need no secure source; tokens use crypto/rand
    govet:
      enable-all: true
      disable: [fieldalignment, shadow]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
          arguments: [{allowTypesBefore: "*testing.T,*testing.B,testing.TB"}]
        - name: context-keys-type
        - name: dot-imports
        - name: early-return
        - name: error-return
        - name: error-strings
        - name: errorf
        - name: exported
          arguments: [disableStutteringCheck]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: time-equal
        - name: time-naming
        - name: unexported-return
        - name: unreachable-code
        - name: unused-parameter
        - name: var-declaration
        - name: var-naming
          # The generated interfaces spell these as Api and Cpu.
          arguments: [[API, CPU]]
    thelper:
      test: {begin: false}
      benchmark: {begin: false}
      tb: {begin: false}
  exclusions:
    generated: strict
    rules:
      # Tests make their own files, servers and passwords.
      - path: (_test\.go|internal/testrig/.*)$
        linters: [gosec, noctx, unparam]
      - linters: [errcheck]
        source: ^\s*defer .*\.Close\(\)$

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/tengen-go/tengen]
  exclusions:
    generated: strict

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
