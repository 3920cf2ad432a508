version: "2"
run:
  tests: true
  build-tags: [uitest, media, bench, cluster, oracle]
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - rowserrcheck
    - unconvert
    - usetesting
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    rules:
      # The WebSocket library is marked deprecated because it moved.
      - path: shared/protocol/ws/
        linters: [staticcheck]
        text: SA1019
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
